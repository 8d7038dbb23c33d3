package gpurisk.analysis.trials;

import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import java.math.BigDecimal;

/** What the trials gave for one output. */
public record OutputSummary(OutputSpec output, Summary summary) {
  public String name() {
    return output.name();
  }

  public boolean isProbability() {
    return output.unit() == Unit.TRUTH;
  }

  public double meanError() {
    return isProbability() ? summary.errorOfShareAbove(summary.mean()) : summary.meanError();
  }

  public Role role() {
    return output.role();
  }

  public Estimate mean() {
    return new Estimate(summary.mean(), meanError());
  }

  public Estimate percentile(double percent) {
    return new Estimate(summary.percentile(percent), summary.percentileError(percent));
  }

  public Estimate shareAtMost(double value) {
    return share(summary.shareAtMost(value));
  }

  /** Returns the share of trials below a value. Those that equal it are left out, however many. */
  public Estimate shareBelow(double value) {
    long trials = summary.count();
    long below = 0;
    long notBelow = trials + 1;
    while (notBelow - below > 1) {
      long rank = (below + notBelow) / 2;
      if (summary.percentile(100 * ((double) rank - 0.5) / (double) trials) < value) {
        below = rank;
      } else {
        notBelow = rank;
      }
    }
    return share((double) below / (double) trials);
  }

  private Estimate share(double below) {
    return new Estimate(below, summary.errorOfShareBelow(below));
  }

  /** Returns a percentile's key in JSON, such as p90 or p2_5. */
  public static String key(double percent) {
    return "p" + BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString().replace('.', '_');
  }
}
