package gpurisk.scenarios.compile;

import gpurisk.models.Model;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Place;
import gpurisk.scenarios.read.KeyPaths;
import gpurisk.scenarios.read.MergedSettings;
import gpurisk.scenarios.read.ScenarioDocument;
import java.util.List;

/** Checks that a scenario has the keys that its model requires, and no two rivals. */
record RequiredKeys(
    ScenarioDocument document, MergedSettings merged, Place top, Diagnostics problems) {
  void check() {
    Model model = document.model();
    for (FieldSection section : model.sections()) {
      if (section.items()) {
        merged.items(section.path()).forEach(item -> check(section, item));
      } else if (section.required() || merged.has(section.path())) {
        check(section, section.path());
      }
    }
    if (model.sections().isEmpty()
        && merged.within(KeyPaths.OUTPUTS).isEmpty()
        && !problems.isExcused(KeyPaths.OUTPUTS)) {
      problems.add(
          Code.MISSING_KEY,
          place(KeyPaths.OUTPUTS),
          KeyPaths.OUTPUTS,
          "a custom model needs at least one output");
    }
  }

  private void check(FieldSection section, String group) {
    for (Field field : section.fields()) {
      if (field.required()) {
        missing(List.of(KeyPaths.join(group, field.key())), "is required. " + field.help());
      }
    }
    for (FieldSection.Rule rule : section.rules()) {
      switch (rule) {
        case FieldSection.Rivals rivals -> check(rivals, group);
        case FieldSection.Needs needs -> {
          String given = path(group, needs.key());
          String other = path(group, needs.other());
          if (merged.has(given) && isMissing(other)) {
            problems.add(
                Code.MISSING_KEY,
                merged.place(other).orElse(place(given)),
                other,
                "is required with " + document.nameOf(given) + ", because " + needs.reason());
          }
        }
      }
    }
  }

  private void check(FieldSection.Rivals rivals, String group) {
    List<String> paths = rivals.keys().stream().map(key -> KeyPaths.join(group, key)).toList();
    List<String> given = paths.stream().filter(merged::has).toList();
    if (given.size() > 1) {
      problems.add(
          Code.CONFLICTING_KEYS,
          place(given.getLast()),
          given.getLast(),
          "can't be given with "
              + document.nameOf(given.getFirst())
              + "; keep one"
              + (document.hasKeyNames() ? "" : " (an override removes the other with null)"));
    } else if (rivals.required()) {
      missing(
          paths,
          "is required, or else " + String.join(" or ", rivals.keys().subList(1, paths.size())));
    }
  }

  private void missing(List<String> paths, String message) {
    if (paths.stream().allMatch(this::isMissing)) {
      problems.add(Code.MISSING_KEY, place(paths.getFirst()), paths.getFirst(), message);
    }
  }

  private boolean isMissing(String path) {
    return !merged.has(path) && !problems.isExcused(path);
  }

  private Place place(String path) {
    return merged.place(path).orElse(top);
  }

  private static String path(String group, String key) {
    return key.startsWith("/")
        ? key.substring(1)
        : key.isEmpty() ? group : KeyPaths.join(group, key);
  }
}
