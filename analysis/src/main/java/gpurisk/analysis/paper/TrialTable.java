package gpurisk.analysis.paper;

import gpurisk.analysis.Study;
import gpurisk.analysis.run.RunResult;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.run.Samples;
import gpurisk.engine.run.Workers;
import gpurisk.engine.sample.Sampler;
import gpurisk.models.Output;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.Plan;
import java.util.ArrayList;
import java.util.List;

/** Plays a run's trials again, some rows at a time, with each one's inputs beside its outputs. */
public final class TrialTable {
  /** The values held at once, unless one block of trials has more. */
  private static final int MOST_VALUES = 1 << 18;

  private final Study study;
  private final Sampler sampler;
  private final List<String> heads = new ArrayList<>();
  private final List<Expr> values = new ArrayList<>();

  /** An input that varies by month is given as its mean over the months. */
  public TrialTable(Study study, RunResult run) {
    this.study = study.with(run.settings());
    sampler = this.study.sampler();
    Plan plan = run.plan();
    for (Assumption input : plan.uncertainInputs()) {
      if (!input.path().startsWith("outputs.")) {
        heads.add(input.path());
        values.add(plan.months().mean(input.value()));
      }
    }
    for (Output output : plan.outputs()) {
      heads.add("outputs." + output.name());
      values.add(output.value());
    }
  }

  public List<String> heads() {
    return List.copyOf(heads);
  }

  public Study study() {
    return study;
  }

  /**
   * Returns each column's next values. The first call starts at 0, and each where the last ended.
   */
  public double[][] from(long first) {
    int most = Math.max(MOST_VALUES / values.size() / Workers.BLOCK, 2) * Workers.BLOCK;
    int count = (int) Math.min(most, study.settings().trials() - first);
    return Samples.of(values, sampler, first, count, study.workers());
  }
}
