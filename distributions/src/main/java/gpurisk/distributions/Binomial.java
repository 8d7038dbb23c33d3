package gpurisk.distributions;

/** The number of successes in n independent tries. */
public final class Binomial extends Counts {
  private final double tries;
  private final double chance;

  private Binomial(double tries, double chance) {
    this.tries = tries;
    this.chance = chance;
  }

  /** Takes an {@code n} that is whole but for a formula's rounding, as in {@code 1.1 * 100}. */
  public static Distribution of(double n, double p) {
    Require.notNegative("n", n);
    double tries = Math.rint(n);
    if (Math.abs(n - tries) > 1e-9 + 4 * Math.ulp(n)) {
      throw Require.refusal("n", n, "a whole number");
    }
    Require.probability("p", p);
    if (tries == 0 || p == 0 || p == 1) {
      return new Constant(tries * p);
    }
    return tries == 1 ? Bernoulli.of(p) : new Binomial(tries, p);
  }

  @Override
  public double quickQuantile(double p) {
    return quickAtScore(NormalTable.quantile(p));
  }

  @Override
  boolean quicklyReaches(double count, double z) {
    BetaShape next = new BetaShape(count + 1, tries - count);
    return (PositionTable.holds(next.a()) && PositionTable.holds(next.b()))
        ? next.value(next.quickPosition(-z)) >= chance
        : super.quicklyReaches(count, z);
  }

  @Override
  double most() {
    return tries;
  }

  /** At most k tries succeed when the (k + 1)th smallest of n uniforms is above p. */
  @Override
  double scoreOfCount(double count) {
    return -new BetaShape(count + 1, tries - count).scoreOfValue(chance, 1 - chance);
  }

  /** Uses the Cornish-Fisher expansion. */
  @Override
  double guess(double z) {
    double mean = tries * chance;
    return mean + Math.sqrt(mean * (1 - chance)) * z + (1 - 2 * chance) * (z * z - 1) / 6;
  }
}
