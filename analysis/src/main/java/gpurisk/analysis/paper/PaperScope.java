package gpurisk.analysis.paper;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * What a paper is asked to cover.
 *
 * @param confidence the chance that the budget with its contingency is enough, from 0 to 1
 * @param deadline in days, for a training run
 */
public record PaperScope(
    double confidence, OptionalDouble budget, OptionalDouble deadline, Set<Part> skipped) {
  public static final double USUAL_CONFIDENCE = 0.8;

  /** An analysis that runs trials of its own, and so may be skipped. */
  public enum Part {
    SENSITIVITY,
    EXPLAIN,
    CASES,
    OPTIONS,
    CHECKPOINT,
    OPTIMIZE;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Returns the confidence as a percentile, from 0 to 100, with no rounding noise. */
  public double percent() {
    return BigDecimal.valueOf(confidence)
        .movePointRight(2)
        .round(new MathContext(12))
        .doubleValue();
  }
}
