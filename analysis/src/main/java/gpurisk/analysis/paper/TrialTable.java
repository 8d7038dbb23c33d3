package gpurisk.analysis.paper;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.run.RunSummary;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.run.TrialValues;
import gpurisk.engine.run.Workers;
import gpurisk.engine.sample.DrawSampler;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.ArrayList;
import java.util.List;

/** Plays a run's trials again, some rows at a time, with each one's inputs beside its outputs. */
public final class TrialTable {
  /** The values held at once, unless one block of trials has more. */
  private static final int MOST_VALUES = 1 << 18;

  private final Evaluator evaluator;
  private final DrawSampler sampler;
  private final List<String> heads = new ArrayList<>();
  private final List<Expr> values = new ArrayList<>();

  /** An input that varies by month is given as its mean over the months. */
  public TrialTable(Evaluator evaluator, RunSummary run) {
    this.evaluator = evaluator.with(run.settings());
    sampler = this.evaluator.sampler();
    CompiledScenario compiled = run.compiled();
    for (Assumption input : compiled.uncertainInputs()) {
      if (!input.path().startsWith("outputs.")) {
        heads.add(input.path());
        values.add(compiled.months().mean(input.value()));
      }
    }
    for (CompiledOutput output : compiled.outputs()) {
      heads.add("outputs." + output.name());
      values.add(output.value());
    }
  }

  public List<String> heads() {
    return List.copyOf(heads);
  }

  public Evaluator evaluator() {
    return evaluator;
  }

  /**
   * Returns each column's next values. The first call starts at 0, and each where the last ended.
   */
  public double[][] from(long first) {
    int most = Math.max(MOST_VALUES / values.size() / Workers.BLOCK, 2) * Workers.BLOCK;
    int count = (int) Math.min(most, evaluator.settings().trials() - first);
    return TrialValues.of(values, sampler, first, count, evaluator.workers());
  }
}
