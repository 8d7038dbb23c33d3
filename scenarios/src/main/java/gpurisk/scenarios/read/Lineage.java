package gpurisk.scenarios.read;

import gpurisk.models.Model;
import gpurisk.models.Models;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
import gpurisk.scenarios.text.Tree;
import gpurisk.scenarios.text.TreeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A file and the files that it extends, the furthest ancestor first. */
record Lineage(List<File> files) {
  private static final int FORMAT = 1;

  record File(Source source, Tree.Mapping tree) {}

  /** Reads the first source. Those that it extends come from the rest, and then from the disk. */
  static Lineage of(List<Source> known, Problems problems) {
    List<File> files = new ArrayList<>();
    for (Optional<Source> next = Optional.of(known.getFirst());
        next.isPresent();
        next =
            files.size() < known.size()
                ? Optional.of(known.get(files.size()))
                : parent(files, problems)) {
      Source source = next.get();
      Tree tree = TreeReader.read(source.text(), source.name(), problems);
      if (!(tree instanceof Tree.Mapping keys)) {
        throw stop(
            problems,
            tree.place(),
            "",
            "found "
                + tree.inWords()
                + ", but a scenario is a set of keys, starting with 'model: cluster'");
      }
      keys.get("format").ifPresent(format -> checkFormat(format, problems));
      files.addFirst(new File(source, keys));
    }
    return new Lineage(files);
  }

  Model model(Problems problems) {
    List<String> names = Models.ALL.stream().map(Model::name).toList();
    for (File file : files.reversed()) {
      Optional<Tree> found = file.tree.get("model");
      if (found.isPresent()) {
        String name = found.get() instanceof Tree.Scalar scalar ? scalar.text() : "";
        return Models.ALL.stream()
            .filter(model -> model.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    stop(
                        problems,
                        found.get().place(),
                        "model",
                        "found " + found.get().inWords() + Spelling.hintOrList(name, names)));
      }
    }
    throw stop(
        problems,
        files.getLast().tree.place(),
        "model",
        "is required; add 'model:' with one of " + String.join(", ", names));
  }

  private static Optional<Source> parent(List<File> files, Problems problems) {
    File child = files.getFirst();
    Optional<Tree> found = child.tree.get("extends");
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Place place = found.get().place();
    if (!(found.get() instanceof Tree.Scalar path) || path.text().isEmpty()) {
      throw stop(
          problems, place, "extends", "must be the path of one scenario, relative to this file");
    }
    if (files.size() > Limits.NESTING) {
      throw stop(
          problems, place, "extends", "goes past the limit of " + Limits.NESTING + " levels");
    }
    Source parent = Source.open(path.text(), child.source.folder(), place, "extends");
    if (files.stream().anyMatch(file -> file.source.identity().equals(parent.identity()))) {
      throw stop(
          problems,
          place,
          "extends",
          "makes a cycle: " + parent.name() + " ends up extending itself");
    }
    return Optional.of(parent);
  }

  private static void checkFormat(Tree tree, Problems problems) {
    double format = tree instanceof Tree.Scalar text ? Numbers.parse(text.text()).orElse(0) : 0;
    if (format > FORMAT) {
      throw new BadInput(
          tree.place(),
          "format",
          "format "
              + Numbers.show(format)
              + " needs a newer gpurisk; this one reads format "
              + FORMAT);
    }
    if (format != FORMAT) {
      problems.add(
          tree.place(), "format", "found " + tree.inWords() + ", but it must be " + FORMAT);
    }
  }

  private static BadInput stop(Problems problems, Place place, String field, String message) {
    problems.add(place, field, message);
    return problems.refusal();
  }
}
