package gpurisk.scenarios;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.graph.Walks;
import gpurisk.scenarios.compile.DataFiles;
import gpurisk.scenarios.compile.Planner;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.read.Document;
import gpurisk.scenarios.read.Extracts;
import gpurisk.scenarios.read.Setting;
import gpurisk.scenarios.read.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A scenario that has been read, with its cases and options. */
public final class Scenario {
  private final Document document;
  private final DataFiles.Cache cache;
  private final Extracts extracts;
  private final Map<Selection, List<Draw>> draws = new ConcurrentHashMap<>();

  /**
   * Reads a scenario. Most mistakes wait for {@link #plan}, so that all are reported together.
   *
   * @throws BadInput if it can't be read at all
   */
  public Scenario(Source source) {
    this(new Archive(List.of(source), new Extracts()));
  }

  /** Opens a scenario again, without its files. */
  public Scenario(Archive archive) {
    document = new Document(archive.sources());
    extracts = archive.extracts();
    cache = new DataFiles.Cache(extracts);
  }

  /** Returns its sources, and what its plans so far have taken from data files. */
  public Archive archive() {
    return new Archive(sources(), extracts);
  }

  public String modelName() {
    return document.model().name();
  }

  public List<String> cases() {
    return document.cases();
  }

  public List<String> options() {
    return document.options();
  }

  /** Returns the scenario's own text, then that of each file that it extends. */
  public List<Source> sources() {
    return document.sources();
  }

  /** Returns the names of its sources, then of the data files that its plans so far have read. */
  public List<String> files() {
    Set<String> names = new LinkedHashSet<>();
    sources().forEach(source -> names.add(source.name()));
    extracts.all().keySet().forEach(key -> names.add(key.file()));
    return List.copyOf(names);
  }

  /** Returns a key of the {@code simulation} section. */
  public Optional<Setting> simulation(String key) {
    return document
        .base()
        .setting("simulation." + key)
        .filter(setting -> !setting.text().isEmpty());
  }

  /**
   * Checks and compiles the scenario with some overrides.
   *
   * @throws BadInput with every mistake
   */
  public Plan plan(Selection selection) {
    return plan(selection, new Graph());
  }

  /**
   * Returns the draws of the scenario, then those that its options and cases add, then those that a
   * selection adds. A draw's place is so the same under every option and case.
   */
  public List<Draw> draws(Selection selection) {
    Set<Draw> all = new LinkedHashSet<>(drawsOf(Selection.BASE));
    options().forEach(name -> all.addAll(drawsOf(Selection.BASE.withOption(name))));
    cases().forEach(name -> all.addAll(drawsOf(Selection.BASE.withCase(name))));
    if (!selection.changes().isEmpty()) {
      all.addAll(compileDraws(new Selection(null, null, selection.changes())));
    }
    return List.copyOf(all);
  }

  private List<Draw> drawsOf(Selection selection) {
    return draws.computeIfAbsent(selection, this::compileDraws);
  }

  private List<Draw> compileDraws(Selection selection) {
    try {
      return Walks.draws(
          plan(selection).uncertainInputs().stream()
              .flatMap(input -> input.draws().stream())
              .toList());
    } catch (BadInput reportedWhenRun) {
      return List.of();
    }
  }

  /** Compiles into a graph that rival plans share, so that what they have in common runs once. */
  public Plan plan(Selection selection, Graph graph) {
    return plan(selection, graph, OptionalDouble.empty());
  }

  /** Compiles with the minutes that a search has found {@code optimal} to mean. */
  public Plan plan(Selection selection, Graph graph, OptionalDouble settledMinutes) {
    return Planner.plan(document, selection, graph, new DataFiles(cache), settledMinutes);
  }
}
