package gpurisk.models.checkpoint;

import gpurisk.engine.formula.ExpRel;
import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.FastExp;
import gpurisk.engine.graph.Routine;
import java.util.List;

/** The interval that gives the most work for the money when the failure rate is known. */
public record BestInterval() implements Routine {
  public static final double SHORTEST_HOURS = 1 / 3600.0;
  public static final double LONGEST_HOURS = 7 * 24;

  /**
   * The series of 1 + W0 about its branch point, highest power first (Corless and others, 1996).
   */
  private static final double[] SERIES = {
    226287557.0 / 37623398400L,
    -1963.0 / 204120,
    680863.0 / 43545600,
    -221.0 / 8505,
    769.0 / 17280,
    -43.0 / 540,
    11.0 / 72,
    -1.0 / 3,
    1
  };

  /** Returns the best interval. The arguments are those of {@link FailureTerms}. */
  public static double hours(
      double rate, double stall, double persist, double restart, double saveHours) {
    return bounded(
        onePlusLambert(distance(rate, stall, persist, restart, saveHours)), rate, persist);
  }

  private static double distance(
      double rate, double stall, double persist, double restart, double saveHours) {
    double survives = -rate * stall * ExpRel.exprel(-rate * stall);
    double k = saveHours == 0 ? 0 : saveHours * rate * FastExp.of(-rate * (restart + persist));
    return k * (1 + survives) - survives;
  }

  /** Turns L times the best interval into hours within the bounds. */
  private static double bounded(double hazard, double rate, double persist) {
    double best = rate == 0 || hazard > LONGEST_HOURS * rate ? LONGEST_HOURS : hazard / rate;
    double shortest = persist < SHORTEST_HOURS ? SHORTEST_HOURS : persist;
    return best < shortest ? shortest : best;
  }

  /**
   * Returns 1 + W0((d - 1) / e). It takes d, the distance from the branch point, because the
   * argument itself has lost those digits when d is small.
   */
  static double onePlusLambert(double d) {
    double p = Math.sqrt(2 * d);
    double y = 0;
    for (double coefficient : SERIES) {
      y = (y + coefficient) * p;
    }
    if (p < 0.1) {
      return y;
    }
    y = p < 1 ? y : Math.log1p(d + 0.7);
    for (int i = 0; i < 50; i++) {
      double miss = y - 1 + (1 - d) * Math.exp(-y);
      double step = miss / (y - miss * (y + 1) / (2 * y));
      y -= step;
      if (!(Math.abs(step) > 1e-6 * y)) {
        break;
      }
    }
    return y;
  }

  @Override
  public void apply(double[][] in, double[][] results, int count, int month) {
    // The steps of hours(), a loop each, which lets the processor overlap the trials.
    double[] out = results[0];
    for (int i = 0; i < count; i++) {
      out[i] = distance(in[0][i], in[1][i], in[2][i], in[3][i], in[4][i]);
    }
    for (int i = 0; i < count; i++) {
      out[i] = onePlusLambert(out[i]);
    }
    for (int i = 0; i < count; i++) {
      out[i] = bounded(out[i], in[0][i], in[2][i]);
    }
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    return arguments.stream().allMatch(argument -> argument.bounds().within(0, 1e50))
        ? Bounds.of(SHORTEST_HOURS, Math.max(LONGEST_HOURS, arguments.get(2).bounds().high()))
        : Bounds.UNKNOWN;
  }
}
