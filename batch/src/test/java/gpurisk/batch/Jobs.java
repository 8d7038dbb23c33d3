package gpurisk.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Findings;
import gpurisk.analysis.RunFigure;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.sweep.GridSweep;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.run.Engine;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Makes jobs for tests, and puts their results in a form that can be compared. */
final class Jobs {
  /** A scenario that is quick, with far tails, infinities, a floor and whole numbers. */
  static final String AWKWARD =
      """
      model: custom
      variables:
        scale: 1
        x: normal(0, 1)
      outputs:
        wild: scale * pareto(0.7, 1) * x
        floored: max(x, 0)
        never: 1 / bernoulli(90%)
        count: poisson(3)
        fixed: 7
        likely: x < scale
      """;

  static final String CLUSTER = "extends: h100-cluster";

  static final Engine ENGINE = new Engine(3);

  private Jobs() {}

  /** Takes overrides that are each written as PATH=FORMULA. */
  static Evaluator evaluator(String text, long trials, String... changes) {
    Overrides overrides = Overrides.BASE;
    for (String change : changes) {
      String[] sides = change.split("=", 2);
      overrides = overrides.with(Parameter.SET.place(), sides[0], sides[1]);
    }
    return new Evaluator(
        new LoadedScenario(ScenarioText.of("a.yaml", text)),
        overrides,
        RunSettings.DEFAULT.withTrials(trials),
        ENGINE.workers());
  }

  /** Returns a sweep, or a run if there are no axes. */
  static BatchJob job(Evaluator evaluator, String... axes) {
    return new BatchJob(
        new GridSweep(evaluator, new SweepGrid(Stream.of(axes).map(SweepAxis::parse).toList())));
  }

  /** Returns the figures of a job that is run in the plain way, with no shards. */
  static Map<String, Object> alone(BatchJob job) {
    return job.isSweep() ? figures(job.sweep.run()) : figures(FinishedRun.of(job.evaluator()));
  }

  /** Returns every number of a run by its path, and all else that its result says. */
  static Map<String, Object> figures(FinishedRun run) {
    Map<String, Object> all = about(run.summary());
    RunFigure.byPath(run.compiled(), run.evaluator().settings())
        .forEach((path, figure) -> all.put(path, figure.in(run.figures()).orElseThrow().value()));
    return all;
  }

  static Map<String, Object> figures(SweepTable table) {
    Map<String, Object> all = about(table);
    all.putAll(Map.of("grid", table.grid(), "units", table.units(), "points", table.points()));
    return all;
  }

  /** Asserts a refusal with this code, in which each of these phrases appears. */
  static BadInput refused(ThrowingCallable work, Code code, String... phrases) {
    BadInput refusal = catchThrowableOfType(BadInput.class, work);
    assertThat(refusal).as("the refusal").hasMessageContainingAll(phrases);
    assertThat(refusal.problems())
        .as("%s", refusal.getMessage())
        .extracting(Diagnostic::code)
        .contains(code);
    return refusal;
  }

  private static Map<String, Object> about(Findings findings) {
    return new TreeMap<>(
        Map.of(
            "scenario",
            findings.scenario().identity(),
            "settings",
            findings.settings(),
            "warnings",
            findings.warnings()));
  }
}
