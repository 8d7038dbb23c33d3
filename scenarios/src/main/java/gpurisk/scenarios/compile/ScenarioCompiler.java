package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.models.Equations;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Field;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Limits;
import gpurisk.problems.NumberText;
import gpurisk.problems.Place;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.read.KeyPaths;
import gpurisk.scenarios.read.MergedSettings;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioDocument;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Checks and compiles a whole scenario. */
public final class ScenarioCompiler {
  /** Names may refer to each other 10,000 deep. Only the part of this that is used takes memory. */
  private static final long STACK_BYTES = 1L << 28;

  private final ScenarioDocument document;
  private final Overrides overrides;
  private final Diagnostics problems;
  private final MergedSettings merged;
  private final Place top;
  private final DataFiles files;

  private ScenarioCompiler(ScenarioDocument document, Overrides overrides, DataFiles files) {
    this.document = document;
    this.overrides = overrides;
    this.files = files;
    problems = document.problems();
    merged = document.select(overrides, problems);
    top = new Place(document.sources().getFirst().name(), 1, 1);
  }

  /**
   * Returns the plan, built in the given graph.
   *
   * @throws gpurisk.problems.BadInput with every mistake
   */
  public static CompiledScenario plan(
      ScenarioDocument document,
      Overrides overrides,
      Graph graph,
      DataFiles files,
      OptionalDouble settled) {
    try {
      return CompletableFuture.supplyAsync(
              () -> new ScenarioCompiler(document, overrides, files).plan(graph, settled),
              work -> Thread.ofPlatform().daemon().stackSize(STACK_BYTES).start(work))
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private CompiledScenario plan(Graph graph, OptionalDouble settled) {
    if (merged.settings().size() > Limits.FIELDS) {
      problems.add(
          top,
          "",
          "found " + NumberText.grouped(merged.settings().size()) + " fields; the limit is 10,000");
      throw problems.refusal();
    }
    long calls = merged.settings().values().stream().mapToLong(s -> calls(s.formula())).sum();
    if (calls > Limits.DISTRIBUTIONS) {
      problems.add(
          top,
          "",
          "found "
              + NumberText.grouped(calls)
              + " distributions; the limit is 10,000, in at most 2,000 uncertain inputs");
      throw problems.refusal();
    }
    new RequiredKeys(document.model(), merged, top, problems).check();
    Resolver resolver =
        new Resolver(
            graph, document.model(), document.base(), merged, top, problems, files, settled);
    compileFields(resolver);
    TypoWarnings.newItems(document.model(), document.base(), merged, resolver::warn);
    TypoWarnings.namesakes(document.base(), merged, resolver::supplies, resolver::warn);
    for (String group : document.takenFromRivals(overrides, merged)) {
      resolver.warn(
          group,
          "option "
              + overrides.option()
              + " has none, but an override gives it one; to change only the options that have it,"
              + " override a variable that they use");
    }
    resolver.correlations().check(resolver);
    Equations equations = resolver.equations();
    equations.check();
    List<CompiledOutput> outputs = new ArrayList<>(equations.terms().outputs());
    Map<String, Expr> breakdown = equations.breakdown();
    problems.throwIfAny();
    List<Assumption> given = new ArrayList<>();
    List<Assumption> defaults = new ArrayList<>();
    resolver
        .compiled()
        .forEach(
            (path, assumption) -> {
              if (KeyPaths.isWithin(path, KeyPaths.OUTPUTS)) {
                outputs.add(
                    new CompiledOutput(
                        KeyPaths.last(path),
                        KeyPaths.last(path),
                        assumption.unit(),
                        assumption.value()));
              }
              if (merged.has(path)) {
                given.add(assumption);
              } else if (merged.has(KeyPaths.parent(path))) {
                defaults.add(assumption);
              }
            });
    return new CompiledScenario(
        identity(resolver.currency()),
        resolver.months(),
        equations,
        outputs,
        breakdown,
        given,
        defaults,
        resolver.correlations().groups(),
        resolver.ranges().guards(),
        resolver.warnings().stream()
            .distinct()
            .sorted(Comparator.comparing(Diagnostic::field))
            .toList());
  }

  /** Counts distributions before any is compiled, since one formula could hold 500,000. */
  private static long calls(Formula formula) {
    long count =
        formula instanceof Formula.Call call && DistributionCalls.NAMES.contains(call.name())
            ? 1
            : 0;
    for (Formula part : formula.parts()) {
      count += calls(part);
    }
    return count;
  }

  /** Compiles every formula, used or not. The exit rule goes first, so its foresight is named. */
  private void compileFields(Resolver resolver) {
    if (merged.has(Resolver.EXIT_RULE)) {
      resolver.get(Resolver.EXIT_RULE);
    }
    int uncertain = 0;
    for (String path : merged.settings().keySet()) {
      if (KeyPaths.isUsers(path)
          || KeyPaths.field(document.model(), path).filter(Field::isFormula).isPresent()) {
        resolver.get(path);
        Assumption compiled = resolver.compiled().get(path);
        uncertain += compiled == null || compiled.draws().isEmpty() ? 0 : 1;
      }
      if (uncertain > Limits.UNCERTAIN_INPUTS) {
        problems.add(top, "", "the scenario has more uncertain inputs than the limit of 2,000");
        throw problems.refusal();
      }
    }
  }

  private CompiledScenario.Identity identity(String currency) {
    return new CompiledScenario.Identity(
        merged.text("name", "Untitled scenario"),
        merged.text("description", ""),
        document.model().name(),
        currency,
        files.sha256(document.canonical(merged)));
  }
}
