package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.models.Equations;
import gpurisk.models.Field;
import gpurisk.models.Output;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.Selection;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.read.Document;
import gpurisk.scenarios.read.Draft;
import gpurisk.scenarios.read.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Checks and compiles a whole scenario. */
public final class Planner {
  /** Names may refer to each other 10,000 deep. Only the part of this that is used takes memory. */
  private static final long STACK_BYTES = 1L << 28;

  private final Document document;
  private final Selection selection;
  private final Problems problems;
  private final Draft draft;
  private final Place top;
  private final DataFiles files;

  private Planner(Document document, Selection selection, DataFiles files) {
    this.document = document;
    this.selection = selection;
    this.files = files;
    problems = document.problems();
    draft = document.select(selection, problems);
    top = new Place(document.sources().getFirst().name(), 1, 1);
  }

  /**
   * Returns the plan, built in the given graph.
   *
   * @throws gpurisk.scenarios.problem.BadInput with every mistake
   */
  public static Plan plan(
      Document document,
      Selection selection,
      Graph graph,
      DataFiles files,
      OptionalDouble settled) {
    try {
      return CompletableFuture.supplyAsync(
              () -> new Planner(document, selection, files).plan(graph, settled),
              work -> Thread.ofPlatform().daemon().stackSize(STACK_BYTES).start(work))
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private Plan plan(Graph graph, OptionalDouble settled) {
    if (draft.settings().size() > Limits.FIELDS) {
      problems.add(
          top,
          "",
          "found " + Numbers.grouped(draft.settings().size()) + " fields; the limit is 10,000");
      throw problems.refusal();
    }
    long calls = draft.settings().values().stream().mapToLong(s -> calls(s.formula())).sum();
    if (calls > Limits.DISTRIBUTIONS) {
      problems.add(
          top,
          "",
          "found "
              + Numbers.grouped(calls)
              + " distributions; the limit is 10,000, in at most 2,000 uncertain inputs");
      throw problems.refusal();
    }
    new Structure(document.model(), draft, top, problems).check();
    Resolver resolver =
        new Resolver(
            graph, document.model(), document.base(), draft, top, problems, files, settled);
    compileFields(resolver);
    Slips.newItems(document.model(), document.base(), draft, resolver::warn);
    Slips.namesakes(document.base(), draft, resolver::supplies, resolver::warn);
    for (String group : document.takenFromRivals(selection, draft)) {
      resolver.warn(
          group,
          "option "
              + selection.option()
              + " has none, but an override gives it one; to change only the options that have it,"
              + " override a variable that they use");
    }
    resolver.correlations().check(resolver);
    Equations equations = resolver.equations();
    equations.check();
    List<Output> outputs = new ArrayList<>(equations.terms().outputs());
    Map<String, Expr> breakdown = equations.breakdown();
    problems.throwIfAny();
    List<Assumption> given = new ArrayList<>();
    List<Assumption> defaults = new ArrayList<>();
    resolver
        .compiled()
        .forEach(
            (path, assumption) -> {
              if (Paths.isWithin(path, Paths.OUTPUTS)) {
                outputs.add(
                    new Output(
                        Paths.last(path), Paths.last(path), assumption.unit(), assumption.value()));
              }
              if (draft.has(path)) {
                given.add(assumption);
              } else if (draft.has(Paths.parent(path))) {
                defaults.add(assumption);
              }
            });
    return new Plan(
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
            .sorted(Comparator.comparing(Problem::field))
            .toList());
  }

  /** Counts distributions before any is compiled, since one formula could hold 500,000. */
  private static long calls(Formula formula) {
    long count =
        formula instanceof Formula.Call call && Families.NAMES.contains(call.name()) ? 1 : 0;
    for (Formula part : formula.parts()) {
      count += calls(part);
    }
    return count;
  }

  /** Compiles every formula, used or not. The exit rule goes first, so its foresight is named. */
  private void compileFields(Resolver resolver) {
    if (draft.has(Resolver.EXIT_RULE)) {
      resolver.get(Resolver.EXIT_RULE);
    }
    int uncertain = 0;
    for (String path : draft.settings().keySet()) {
      if (Paths.isUsers(path)
          || Paths.field(document.model(), path).filter(Field::isFormula).isPresent()) {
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

  private Plan.Identity identity(String currency) {
    return new Plan.Identity(
        draft.text("name", "Untitled scenario"),
        draft.text("description", ""),
        document.model().name(),
        currency,
        files.sha256(document.canonical(draft)));
  }
}
