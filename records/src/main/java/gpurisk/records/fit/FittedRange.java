package gpurisk.records.fit;

/**
 * A quantity that the records pin down only so far: it lies between P10 and P90 four times in five.
 */
public record FittedRange(double p10, double value, double p90) {
  FittedRange times(double factor) {
    return new FittedRange(p10 * factor, value * factor, p90 * factor);
  }
}
