package gpurisk.analysis.fit;

/**
 * A quantity that the records pin down only so far: it lies between P10 and P90 four times in five.
 */
public record Estimate(double p10, double value, double p90) {
  Estimate times(double factor) {
    return new Estimate(p10 * factor, value * factor, p90 * factor);
  }
}
