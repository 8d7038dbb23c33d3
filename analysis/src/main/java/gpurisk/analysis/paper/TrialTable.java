package gpurisk.analysis.paper;

import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.run.Workers;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.scenarios.compile.Assumption;
import gpurisk.scenarios.compile.CompiledScenario;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Plays a run's trials again, some rows at a time, with each one's inputs beside its outputs. */
public final class TrialTable {
  /** Writes one row of some columns, which is the trial with this number from 1. */
  public interface LineFormat {
    byte[] line(long trial, double[][] columns, int row);
  }

  /** The values held at once, unless one block of trials has more. */
  private static final int MOST_VALUES = 1 << 18;

  private final TrialSource source;
  private final List<String> heads = new ArrayList<>();
  private final List<Expr> values = new ArrayList<>();

  /** An input that varies by month is given as its mean over the months. */
  public TrialTable(FinishedRun run) {
    source = run.evaluator().trials();
    CompiledScenario compiled = run.compiled();
    for (Assumption input : compiled.uncertainInputsBesideOutputs()) {
      heads.add(input.path());
      values.add(compiled.months().mean(input.value()));
    }
    for (CompiledOutput output : compiled.outputs()) {
      heads.add("outputs." + output.name());
      values.add(output.value());
    }
  }

  public List<String> heads() {
    return List.copyOf(heads);
  }

  /** Writes a line for every trial, in order, in memory that does not grow with their number. */
  public void write(LineFormat format, OutputStream out) throws IOException {
    long trials = source.settings().trials();
    // Each trial passes through the workers twice, since its digits cost more than its values.
    source.workers().expect(2 * trials);
    for (long done = 0; done < trials; ) {
      long start = done;
      double[][] columns = from(start);
      byte[][] lines = new byte[columns[0].length][];
      source
          .workers()
          .run(
              0,
              lines.length,
              () ->
                  (first, count) -> {
                    for (int row = (int) first; row < first + count; row++) {
                      lines[row] = format.line(start + row + 1, columns, row);
                    }
                  });
      for (byte[] line : lines) {
        out.write(line);
      }
      done += lines.length;
    }
  }

  /**
   * Returns each column's next values. The first call starts at 0, and each where the last ended.
   */
  private double[][] from(long first) {
    int most = Math.max(MOST_VALUES / values.size() / Workers.BLOCK, 2) * Workers.BLOCK;
    int count = (int) Math.min(most, source.settings().trials() - first);
    return source.range(values, first, count);
  }
}
