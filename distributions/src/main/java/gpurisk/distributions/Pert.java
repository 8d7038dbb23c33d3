package gpurisk.distributions;

/** A beta distribution given by its range and mode. The usual shape is 4, and 0 is uniform. */
public final class Pert {
  private Pert() {}

  public static Distribution of(double min, double mode, double max, double shape) {
    Require.range(min, mode, max);
    Require.notNegative("shape", shape);
    if (min == max) {
      return new Constant(min);
    }
    double width = max - min;
    return Beta.of(
        1 + shape * ((mode - min) / width), 1 + shape * ((max - mode) / width), min, max);
  }

  public static Distribution through(Percentile a, double mode, Percentile b, double shape) {
    Require.notNegative("shape", shape);
    return ModeFit.through(
        PercentilePair.of(a, b), mode, (min, peak, max) -> of(min, peak, max, shape));
  }
}
