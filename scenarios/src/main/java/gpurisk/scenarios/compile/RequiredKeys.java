package gpurisk.scenarios.compile;

import gpurisk.models.Model;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.NumberText;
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
      for (String path : KeyPaths.places(section, merged)) {
        if (section.items()) {
          requireRoom(section, path);
          merged.items(path).forEach(item -> check(section, item));
        } else if (merged.has(path) || isRequired(section)) {
          check(section, path);
        }
      }
    }
    if (model.outputs().isEmpty()
        && merged.within(KeyPaths.OUTPUTS).isEmpty()
        && !problems.isExcused(KeyPaths.OUTPUTS)) {
      problems.add(
          Code.MISSING_KEY,
          place(KeyPaths.OUTPUTS),
          KeyPaths.OUTPUTS,
          "a custom model needs at least one output");
    }
  }

  private boolean isRequired(FieldSection section) {
    return section.required()
        || section.rules().stream()
            .anyMatch(
                rule ->
                    rule instanceof FieldSection.RequiredWithout(String other) && isMissing(other));
  }

  /** Stops at once, since compiling so many could take long. */
  private void requireRoom(FieldSection section, String path) {
    int count = merged.items(path).size();
    for (FieldSection.Rule rule : section.rules()) {
      if (rule instanceof FieldSection.Limit(int most) && count > most) {
        problems.add(
            Code.LIMIT_EXCEEDED,
            place(path),
            path,
            "found " + NumberText.grouped(count) + "; the limit is " + most);
        throw problems.refusal();
      }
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
        case FieldSection.RequiredWithout _, FieldSection.Limit _ -> {}
        case FieldSection.Rivals rivals -> check(rivals, group);
        case FieldSection.Needs needs -> {
          String given = path(group, needs.key());
          String other = path(group, needs.other());
          if (isGiven(given) && isMissing(other)) {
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
    return !isGiven(path) && !problems.isExcused(path);
  }

  /** A section whose items have all been removed is as good as absent. */
  private boolean isGiven(String path) {
    return KeyPaths.holdsItems(document.model(), path)
        ? !merged.items(path).isEmpty()
        : merged.has(path);
  }

  private Place place(String path) {
    return merged.place(path).orElse(top);
  }

  private static String path(String group, String key) {
    if (key.startsWith("../")) {
      return KeyPaths.join(KeyPaths.parent(group), key.substring(3));
    }
    return key.startsWith("/")
        ? key.substring(1)
        : key.isEmpty() ? group : KeyPaths.join(group, key);
  }
}
