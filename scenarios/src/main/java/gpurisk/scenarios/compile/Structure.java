package gpurisk.scenarios.compile;

import gpurisk.models.Field;
import gpurisk.models.Model;
import gpurisk.models.Section;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.read.Draft;
import gpurisk.scenarios.read.Paths;
import java.util.List;

/** Checks that a scenario has the keys that its model requires, and no two rivals. */
record Structure(Model model, Draft draft, Place top, Problems problems) {
  void check() {
    for (Section section : model.sections()) {
      if (section.items()) {
        draft.items(section.path()).forEach(item -> check(section, item));
      } else if (section.required() || draft.has(section.path())) {
        check(section, section.path());
      }
    }
    if (model.sections().isEmpty()
        && draft.within(Paths.OUTPUTS).isEmpty()
        && !problems.isExcused(Paths.OUTPUTS)) {
      problems.add(place(Paths.OUTPUTS), Paths.OUTPUTS, "a custom model needs at least one output");
    }
  }

  private void check(Section section, String group) {
    for (Field field : section.fields()) {
      if (field.required()) {
        missing(List.of(Paths.join(group, field.key())), "is required. " + field.help());
      }
    }
    for (Section.Rule rule : section.rules()) {
      switch (rule) {
        case Section.Rivals rivals -> check(rivals, group);
        case Section.Needs needs -> {
          String given = path(group, needs.key());
          String other = path(group, needs.other());
          if (draft.has(given) && isMissing(other)) {
            problems.add(
                draft.place(other).orElse(place(given)),
                other,
                "is required with " + given + ", because " + needs.reason());
          }
        }
      }
    }
  }

  private void check(Section.Rivals rivals, String group) {
    List<String> paths = rivals.keys().stream().map(key -> Paths.join(group, key)).toList();
    List<String> given = paths.stream().filter(draft::has).toList();
    if (given.size() > 1) {
      problems.add(
          place(given.getLast()),
          given.getLast(),
          "can't be given with "
              + given.getFirst()
              + "; keep one (an override removes the other with null)");
    } else if (rivals.required()) {
      missing(
          paths,
          "is required, or else " + String.join(" or ", rivals.keys().subList(1, paths.size())));
    }
  }

  private void missing(List<String> paths, String message) {
    if (paths.stream().allMatch(this::isMissing)) {
      problems.add(place(paths.getFirst()), paths.getFirst(), message);
    }
  }

  private boolean isMissing(String path) {
    return !draft.has(path) && !problems.isExcused(path);
  }

  private Place place(String path) {
    return draft.place(path).orElse(top);
  }

  private static String path(String group, String key) {
    return key.startsWith("/") ? key.substring(1) : key.isEmpty() ? group : Paths.join(group, key);
  }
}
