package gpurisk.distributions;

/**
 * A quantile function as quintic pieces of equal width in the normal score. Every piece is checked
 * against the exact function, which still serves the pieces that fail and the 7 draws in a million
 * beyond the table. So kinks, jumps and far tails cost time and never accuracy.
 */
final class ScoreTable implements Quantiles {
  private static final double REACH = 4.5;
  private static final int FEWEST_PIECES = 72;
  private static final int MOST_PIECES = 16 * FEWEST_PIECES;
  private static final int TERMS = 6;

  /** Knots past each end: two that the end piece passes through, and one to judge it by. */
  private static final int MARGIN = 3;

  /** Refinement stops when the exact function would serve less than this share of draws. */
  private static final double EXACT_SHARE = 5e-4;

  /** Near a piece's middle, where the error peaks, but irrational so that no lattice can hide. */
  private static final double CHECKPOINT = Math.sqrt(0.2);

  private final Distribution exact;

  /** Each piece's coefficients in its own 0 to 1. A piece that failed starts with NaN. */
  private final double[] coefficients;

  private final double offset;
  private final double scale;

  private ScoreTable(Distribution exact, double[] coefficients, double offset, double scale) {
    this.exact = exact;
    this.coefficients = coefficients;
    this.offset = offset;
    this.scale = scale;
  }

  static ScoreTable of(Distribution exact) {
    Grid grid = Grid.coarsest(exact);
    while (grid.pieces < MOST_PIECES && grid.roughShare() > EXACT_SHARE) {
      grid = grid.refined();
    }
    return new ScoreTable(exact, grid.checkedCoefficients(), 0, 1);
  }

  /** Returns the table of {@code offset + scale * x}, which shares this one's pieces. */
  ScoreTable scaled(double offset, double scale) {
    return new ScoreTable(exact, coefficients, offset, scale);
  }

  @Override
  public void fromProbabilities(double[] probabilities, double[] values, int count) {
    StandardNormal.quantiles(probabilities, values, count);
    fromScores(values, values, count);
  }

  @Override
  public void fromScores(double[] scores, double[] values, int count) {
    double[] c = coefficients;
    int pieces = c.length / TERMS;
    double perScore = pieces / (2 * REACH);
    for (int i = 0; i < count; i++) {
      double z = scores[i];
      double along = (z + REACH) * perScore;
      double value = Double.NaN;
      if (along >= 0 && along < pieces) {
        int piece = (int) along;
        value = evaluate(c, TERMS * piece, along - piece);
      }
      values[i] = offset + scale * (Double.isNaN(value) ? exact.atScore(z) : value);
    }
  }

  private static double evaluate(double[] c, int at, double t) {
    double square = t * t;
    double high = c[at + 3] + t * c[at + 4] + square * c[at + 5];
    return c[at] + t * (c[at + 1] + t * c[at + 2] + square * high);
  }

  /** Exact values at evenly spaced scores. */
  private static final class Grid {
    private final Distribution exact;
    private final int pieces;
    private final double[] knots;

    private Grid(Distribution exact, int pieces) {
      this.exact = exact;
      this.pieces = pieces;
      this.knots = new double[pieces + 1 + 2 * MARGIN];
    }

    static Grid coarsest(Distribution exact) {
      Grid grid = new Grid(exact, FEWEST_PIECES);
      for (int i = -MARGIN; i <= grid.pieces + MARGIN; i++) {
        grid.knots[i + MARGIN] = exact.atScore(grid.score(i));
      }
      return grid;
    }

    Grid refined() {
      Grid finer = new Grid(exact, 2 * pieces);
      for (int i = -MARGIN; i <= finer.pieces + MARGIN; i++) {
        finer.knots[i + MARGIN] = i % 2 == 0 ? knot(i / 2) : exact.atScore(finer.score(i));
      }
      return finer;
    }

    private double score(double index) {
      return index * (2 * REACH / pieces) - REACH;
    }

    private double knot(int index) {
      return knots[index + MARGIN];
    }

    /** Returns the probability of the pieces that are too wide for a quintic. */
    double roughShare() {
      double share = 0;
      for (int piece = 0; piece < pieces; piece++) {
        if (!isFlat(piece) && !isSmooth(piece)) {
          share += Math.exp(StandardNormal.logDensity(score(piece + 0.5))) * 2 * REACH / pieces;
        }
      }
      return share;
    }

    private boolean isFlat(int piece) {
      return knot(piece) == knot(piece + 1);
    }

    /** A quintic's error is at most 5/1024 of the sixth difference, where that varies slowly. */
    private boolean isSmooth(int piece) {
      double sixth = Math.max(Math.abs(difference(piece, 3)), Math.abs(difference(piece + 1, 3)));
      return 5.0 / 1024 * sixth < tolerance(piece);
    }

    /** Returns the central difference of order {@code 2 * half} at a knot, for half of 1 to 3. */
    private double difference(int index, int half) {
      double twice = 2 * knot(index);
      double one = knot(index - 1) + knot(index + 1) - twice;
      if (half == 1) {
        return one;
      }
      double two = knot(index - 2) + knot(index + 2) - twice;
      return half == 2
          ? two - 4 * one
          : knot(index - 3) + knot(index + 3) - twice - 6 * two + 15 * one;
    }

    /**
     * The error must be small beside the distribution's spread, and beside the piece's own rise.
     * The second keeps the table increasing, inside the support, and relatively accurate near 0.
     */
    private double tolerance(int piece) {
      int middle = pieces / 2;
      int toP90 = pieces / 7;
      double spread = knot(middle + toP90) - knot(middle - toP90);
      double value = knot(piece);
      double overall = 4e-9 * (spread + Math.abs(value - knot(middle))) + 8 * Math.ulp(value);
      return Math.min(overall, 1e-5 * (knot(piece + 1) - value));
    }

    double[] checkedCoefficients() {
      double[] c = new double[TERMS * pieces];
      for (int piece = 0; piece < pieces; piece++) {
        int at = TERMS * piece;
        c[at] = knot(piece);
        if (!isFlat(piece) && !(isSmooth(piece) && fit(piece, c, at))) {
          c[at] = Double.NaN;
        }
      }
      return c;
    }

    /** Expands Everett's formula through six knots, and returns whether it passes the check. */
    private boolean fit(int piece, double[] c, int at) {
      double second = difference(piece, 1);
      double nextSecond = difference(piece + 1, 1);
      double fourth = difference(piece, 2);
      double nextFourth = difference(piece + 1, 2);
      double rise = knot(piece + 1) - knot(piece);
      c[at + 1] = rise - second / 3 - nextSecond / 6 + fourth / 20 + nextFourth / 30;
      c[at + 2] = second / 2 - fourth / 24;
      c[at + 3] = (nextSecond - second) / 6 - (fourth + nextFourth) / 24;
      c[at + 4] = fourth / 24;
      c[at + 5] = (nextFourth - fourth) / 120;
      double error = evaluate(c, at, CHECKPOINT) - exact.atScore(score(piece + CHECKPOINT));
      return Math.abs(error) <= tolerance(piece);
    }
  }
}
