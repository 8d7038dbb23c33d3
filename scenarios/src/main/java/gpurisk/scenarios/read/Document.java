package gpurisk.scenarios.read;

import gpurisk.models.Model;
import gpurisk.scenarios.Selection;
import gpurisk.scenarios.problem.Layout;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
import gpurisk.scenarios.text.Tree;
import gpurisk.scenarios.text.TreeReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A scenario file and those that it extends, read but not yet compiled. */
public final class Document {
  private final Lineage lineage;
  private final Model model;
  private final Problems problems = new Problems();
  private final Variants cases = new Variants("case");
  private final Variants options = new Variants("option");
  private Draft base = Draft.EMPTY;

  /** Reads the files. Mistakes that don't stop the reading wait in {@link #problems()}. */
  public Document(List<Source> sources) {
    lineage = Lineage.of(sources, problems);
    model = lineage.model(problems);
    for (Lineage.File file : lineage.files()) {
      Path folder = file.source().folder();
      Layer layer = LayerReader.file(file.tree(), model, folder, problems);
      checkRemovals(layer, base, base.equals(Draft.EMPTY), problems);
      base = base.with(layer, _ -> false);
      cases.read(file.tree(), model, folder, problems);
      options.read(file.tree(), model, folder, problems);
    }
  }

  public Model model() {
    return model;
  }

  public Draft base() {
    return base;
  }

  /** Returns the scenario's own text, then that of each file that it extends. */
  public List<Source> sources() {
    return lineage.files().reversed().stream().map(Lineage.File::source).toList();
  }

  public List<String> cases() {
    return cases.names();
  }

  public List<String> options() {
    return options.names();
  }

  /** Returns a fresh list of the mistakes so far, to add to. */
  public Problems problems() {
    return problems.copy();
  }

  /** Returns the settings with a selection's overrides. */
  public Draft select(Selection selection, Problems found) {
    Layer option = options.choose(selection.option(), found);
    List<Layer> layers =
        new ArrayList<>(List.of(option, cases.choose(selection.caseName(), found)));
    selection.changes().forEach(change -> layers.add(layer(change, found)));
    Draft draft = base;
    for (int i = 0; i < layers.size(); i++) {
      Draft before = draft;
      boolean isCase = i == 1;
      checkRemovals(layers.get(i), before, false, found);
      draft =
          before.with(
              layers.get(i), path -> isCase && !before.has(path) && removes(option, path, before));
    }
    for (Layer layer : layers) {
      checkBareNames(layer, draft, found);
    }
    return draft;
  }

  /**
   * Returns the sections and line items that the chosen option lacks and its rivals have, but that
   * a case or a single change has given it too.
   */
  public List<String> takenFromRivals(Selection selection, Draft draft) {
    if (selection.option() == null) {
      return List.of();
    }
    Draft own = base.with(options.choose(selection.option(), problems()), _ -> false);
    return draft.settings().keySet().stream()
        .filter(path -> !Paths.isUsers(path))
        .map(Paths::parent)
        .distinct()
        .filter(group -> !group.isEmpty() && !own.has(group))
        .filter(group -> base.has(group) || sets(options.layers().stream(), group))
        .toList();
  }

  /** Returns a text that covers the settings, cases and options, and not their layout. */
  public String canonical(Draft draft) {
    return String.join(
        "\n", model.name(), draft.canonical(), cases.canonical(), options.canonical());
  }

  /** Tells whether the option took this path away, and did not put its group back. */
  private boolean removes(Layer option, String path, Draft after) {
    return option.removals.keySet().stream()
        .anyMatch(
            removed -> Paths.isWithin(path, removed) && (base.has(path) || !after.has(removed)));
  }

  private Layer layer(Selection.Change change, Problems found) {
    Place place = Place.of(change.origin());
    String text = change.formula().strip();
    Tree value =
        text.equals("null") ? new Tree.Null(place) : new Tree.Scalar(text, Layout.of(place));
    if (text.startsWith("{") || (text.startsWith("[") && change.path().equals(Pair.KEY))) {
      value = TreeReader.read(text, change.origin(), found);
    }
    Tree.Entry entry = new Tree.Entry(change.path().strip(), place, value);
    return LayerReader.override(new Tree.Mapping(List.of(entry), place), model, Path.of(""), found);
  }

  /** Refuses a null that removes nothing, where that is likely a slip. */
  private void checkRemovals(Layer layer, Draft under, boolean extendsNothing, Problems found) {
    layer.removals.forEach(
        (path, place) -> {
          boolean usersName =
              Paths.isUsers(path) || Paths.section(model, path).filter(s -> s.items()).isPresent();
          if (extendsNothing) {
            found.excuse(path);
            found.add(
                place,
                Paths.shown(path),
                "null removes a key, but this file extends nothing; give a value, or delete the"
                    + " key");
          } else if (usersName && !under.has(path) && !inSomeVariant(path)) {
            List<String> known =
                Stream.concat(
                        under.items(Paths.parent(path)).stream(),
                        under.within(Paths.parent(path)).stream())
                    .map(Paths::shown)
                    .toList();
            found.add(
                place,
                Paths.shown(path),
                "there is nothing of this name to remove"
                    + Spelling.hint(Paths.shown(path), known));
          }
        });
  }

  /** Refuses a new variable that nothing uses: it is a misspelt path, and would change nothing. */
  private void checkBareNames(Layer layer, Draft result, Problems found) {
    List<String> known = base.settings().keySet().stream().map(Paths::shown).toList();
    layer.bareNames.forEach(
        (path, place) -> {
          String name = Paths.last(path);
          boolean declared =
              base.has(path) || layer.removals.containsKey(path) || !result.has(path);
          boolean isResult =
              model.outputNames().contains(name) || result.has(Paths.join(Paths.OUTPUTS, name));
          if (!declared && isResult) {
            found.add(
                place,
                name,
                model.outputNames().contains(name)
                    ? "is a result of the model, so it can't be set; override the fields that it"
                        + " comes from"
                    : "is an output; its path is outputs." + name);
          } else if (!declared && isUnused(name, result)) {
            found.add(
                place, name, "there is no such variable or field" + Spelling.hint(name, known));
          }
        });
    layer.settings.forEach(
        (path, setting) -> {
          String name = Paths.last(path);
          // Very short names are all near each other, so nearness shows no slip there.
          if (Paths.parent(path).equals(Paths.VARIABLES)
              && name.length() > 3
              && !layer.bareNames.containsKey(path)
              && !base.has(path)
              && isUnused(name, result)) {
            Spelling.nearest(name, known)
                .ifPresent(
                    meant ->
                        found.add(
                            setting.place(),
                            name,
                            "is a new variable that nothing uses; did you mean " + meant + "?"));
          }
        });
  }

  private boolean isUnused(String name, Draft draft) {
    return Stream.concat(
            draft.settings().values().stream(),
            variants().flatMap(layer -> layer.settings.values().stream()))
        .noneMatch(
            setting ->
                setting.formula().uses(name)
                    || setting.formula().uses(Paths.join(Paths.VARIABLES, name)));
  }

  private boolean inSomeVariant(String path) {
    return sets(variants(), path) || base.has(path);
  }

  private static boolean sets(Stream<Layer> layers, String path) {
    return layers.anyMatch(
        layer -> layer.settings.keySet().stream().anyMatch(key -> Paths.isWithin(key, path)));
  }

  private Stream<Layer> variants() {
    return Stream.concat(options.layers().stream(), cases.layers().stream());
  }
}
