package gpurisk.distributions;

/** The wait for an event that comes at a constant rate: a Weibull of shape 1. */
public final class Exponential {
  private Exponential() {}

  public static Distribution of(double mean) {
    Require.notNegative("mean", mean);
    return mean == 0 ? new Constant(0) : Weibull.of(1, mean);
  }
}
