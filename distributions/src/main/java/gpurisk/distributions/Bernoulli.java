package gpurisk.distributions;

/** 1 with some probability, and otherwise 0. */
public final class Bernoulli extends Counts {
  private final double chance;

  private Bernoulli(double chance) {
    this.chance = chance;
  }

  public static Distribution of(double p) {
    Require.probability("p", p);
    return p == 0 || p == 1 ? new Constant(p) : new Bernoulli(p);
  }

  @Override
  public double quantile(double p) {
    return p <= 1 - chance ? 0 : 1;
  }

  @Override
  double most() {
    return 1;
  }

  @Override
  double scoreOfCount(double count) {
    return -StandardNormal.quantile(chance);
  }

  @Override
  double guess(double z) {
    return 0;
  }
}
