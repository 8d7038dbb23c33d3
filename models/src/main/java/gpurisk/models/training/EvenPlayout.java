package gpurisk.models.training;

import gpurisk.distributions.StandardNormal;
import gpurisk.engine.formula.Special;
import gpurisk.engine.sample.Stream;

/**
 * Plays runs whose failures have no memory, exactly, without following the clock.
 *
 * <p>Once the save before it is usable, an interval must survive its span s, the work and the
 * stall; the first must survive s + P. After a failure each retry must survive R + s + P. So the
 * intervals hit are binomial and their further failures negative binomial. A failure within a
 * window whose chance of one is p comes after -ln(1 - u p) / L, so all the time lost is one
 * logarithm of a product.
 */
final class EvenPlayout implements Playout {
  /** The one that graphs hold, so that equal runs are played once. */
  static final EvenPlayout SHARED = new EvenPlayout();

  // Each use of luck has its own stretch of the stream, so that a change to one shifts no other.
  private static final long FIRST = 1L << 40;
  private static final long MIDDLE = 2L << 40;
  private static final long LAST = 3L << 40;
  private static final long REPEATS = 1L << 38;
  private static final long RETRIES = 2L << 38;

  private static final double SMALL = 0x1p-800;
  private static final double LN_SMALL = Math.log(SMALL);

  private final Stream luck = new Stream();
  private double[] uniforms = {};
  private double[] scores = {};

  private double seed;
  private double failures;

  /** L times the time lost is minus the logarithm of this, less {@link #shifted}. */
  private double product;

  private double shifted;

  @Override
  public EvenPlayout forOneThread() {
    return new EvenPlayout();
  }

  @Override
  public void apply(double[][] in, double[][] results, int count, int month) {
    if (uniforms.length < count) {
      uniforms = new double[count];
      scores = new double[count];
    }
    for (int i = 0; i < count; i++) {
      uniforms[i] = Stream.uniform(in[SEED][i], 0);
    }
    StandardNormal.quantiles(uniforms, scores, count);
    for (int i = 0; i < count; i++) {
      play(in, results, i);
    }
  }

  private void play(double[][] in, double[][] results, int trial) {
    Job job = Job.of(in, trial);
    double rate = in[RATE][trial];
    if (!job.isSound(rate)) {
      Playout.leave(results, trial, false);
      return;
    }
    double saves = job.saves();
    double wall = job.undisturbed(saves);
    double full = rate * (job.interval() + job.stall());
    double last = rate * job.lastSpan(saves);
    double persist = rate * job.persist();
    double again = rate * job.restart() + persist;
    // No run expects more than L * wall * exp(full + again) failures, so most need no closer look.
    if ((full + again > 2 || rate * wall > Job.MOST_FAILURES / 8)
        && !(job.meanFailures(rate) <= Job.MOST_FAILURES)) {
      Playout.leave(results, trial, true);
      return;
    }
    seed = in[SEED][trial];
    failures = 0;
    product = 1;
    shifted = 0;
    double first = saves > 1 ? full : last;
    // The first interval's retry adds no P, because the undisturbed run has counted it.
    wall += one(FIRST, first + persist, first + again) * job.restart();
    double hits = saves > 1 ? one(LAST, last, last + again) : 0;
    if (saves > 2) {
      double p = chance(full);
      double middle = FailureCounts.hits(saves - 2, p, full, uniforms[trial], scores[trial]);
      luck.seek(seed, MIDDLE);
      lose(middle, p);
      retry(MIDDLE, middle, full + again);
      hits += middle;
    }
    if (failures >= FailureCounts.TOO_MANY) {
      Playout.leave(results, trial, true);
      return;
    }
    double lost = failures == 0 ? 0 : -(Math.log(product) + shifted) / rate;
    results[0][trial] = wall + hits * (job.restart() + job.persist()) + lost;
    results[1][trial] = failures;
  }

  /** Plays one interval, and returns 1 if it is hit. A hazard is L times a window. */
  private double one(long stretch, double hazard, double retryHazard) {
    double u = Stream.uniform(seed, stretch);
    if (u >= hazard || u >= chance(hazard)) {
      return 0;
    }
    failures++;
    product *= 1 - u;
    retry(stretch, 1, retryHazard);
    return 1;
  }

  private void retry(long stretch, double hits, double hazard) {
    double q = chance(hazard);
    luck.seek(seed, stretch + REPEATS);
    double repeats = FailureCounts.repeats(hits, q, hazard, luck);
    luck.seek(seed, stretch + RETRIES);
    lose(repeats, q);
  }

  /** Adds failures in windows whose chance of one is p. Each random number serves two. */
  private void lose(double count, double p) {
    failures += count;
    if (failures >= FailureCounts.TOO_MANY) {
      return;
    }
    int whole = (int) count;
    double step = p * 0x1p-32;
    double middle = 1 - 0.5 * (p + step);
    double all = product;
    for (int pairs = whole >> 1; pairs > 0; pairs--) {
      long bits = luck.nextLong();
      all *= (middle - step * (int) bits) * (middle - step * (int) (bits >> 32));
      if (all < SMALL) {
        all /= SMALL;
        shifted += LN_SMALL;
      }
    }
    product = all * (1 - (whole & 1) * p * Stream.unit(luck.nextLong()));
  }

  /** Returns 1 - exp(-hazard). */
  private static double chance(double hazard) {
    return hazard > 30 ? -Math.expm1(-hazard) : hazard * Special.exprel(-hazard);
  }
}
