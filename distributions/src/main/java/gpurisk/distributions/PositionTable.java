package gpurisk.distributions;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@link Shape#position} as polynomials in the shapes and the score together, for draws whose shape
 * differs in every trial. A cell spans a quarter of a doubling of each shape and half a unit of
 * score. It is fitted when first met, and checked against the exact function, which serves the
 * cells that fail and all beyond the table.
 */
final class PositionTable {
  private static final int DEGREE = 7;

  /** Chebyshev's points on -1 to 1, in an order of which every start is well spread (Leja's). */
  private static final double[] NODES =
      IntStream.of(0, 7, 3, 5, 2, 6, 1, 4)
          .mapToDouble(i -> Math.cos((i + 0.5) * Math.PI / (DEGREE + 1)))
          .toArray();

  private static final double REACH = 4.5;
  private static final int SCORE_CELLS = 18;

  /** A shape's cell is its exponent and the two bits that follow. */
  private static final int DROPPED_BITS = 50;

  private static final long FIRST_CELL = Double.doubleToRawLongBits(0.25) >>> DROPPED_BITS;

  /** They reach a shape of 16,384. */
  private static final int SHAPE_CELLS = 64;

  /** Of the position's rise over a unit of score. */
  private static final double TOLERANCE = 1e-8;

  private static final double[] FAILED = {};

  static final PositionTable GAMMA = new PositionTable((a, _) -> new GammaShape(a), 0);
  static final PositionTable BETA = new PositionTable(BetaShape::new, DEGREE);

  private final BiFunction<Double, Double, Shape> family;
  private final int degreeInB;

  /** A cell depends on nothing but its place, so threads that race to fit it agree. */
  private final AtomicReferenceArray<double @Nullable []> cells;

  private PositionTable(BiFunction<Double, Double, Shape> family, int degreeInB) {
    this.family = family;
    this.degreeInB = degreeInB;
    cells =
        new AtomicReferenceArray<>(SCORE_CELLS * SHAPE_CELLS * (degreeInB == 0 ? 1 : SHAPE_CELLS));
  }

  /** Returns the position at a score. A family with one shape takes 1 for {@code b}. */
  double position(double a, double b, double z) {
    if (holds(a) && holds(b) && Math.abs(z) < REACH) {
      long cellA = cell(a);
      long cellB = degreeInB == 0 ? 0 : cell(b);
      int cellZ = Math.min((int) (2 * (z + REACH)), SCORE_CELLS - 1);
      int index = (int) (cellB * SHAPE_CELLS + cellA) * SCORE_CELLS + cellZ;
      double[] terms = cells.get(index);
      if (terms == null) {
        terms = checked(cellA, cellB, cellZ);
        cells.set(index, terms);
      }
      if (terms.length > 0) {
        return evaluate(terms, within(a), within(b), 4 * (z + REACH) - 2 * cellZ - 1);
      }
    }
    return family.apply(a, b).position(z);
  }

  static boolean holds(double shape) {
    return cell(shape) >= 0 && cell(shape) < SHAPE_CELLS;
  }

  private static long cell(double shape) {
    return (Double.doubleToRawLongBits(shape) >>> DROPPED_BITS) - FIRST_CELL;
  }

  /** Returns where a shape lies in its cell, from -1 to 1. */
  private static double within(double shape) {
    return (double) (Double.doubleToRawLongBits(shape) & ((1L << DROPPED_BITS) - 1)) * 0x1p-49 - 1;
  }

  private static double shape(long cell, double within) {
    double low = Double.longBitsToDouble((FIRST_CELL + cell) << DROPPED_BITS);
    return low + (within + 1) * Math.scalb(1.0, Math.getExponent(low) - 3);
  }

  /** Newton's form, with every term whose degrees add up to at most {@link #DEGREE}. */
  private double evaluate(double[] terms, double a, double b, double z) {
    double whole = 0;
    int at = 0;
    for (int j = degreeInB; j >= 0; j--) {
      int degree = DEGREE - j;
      whole = whole * (b - NODES[j]) + plane(terms, at, degree, a, z);
      at += (degree + 1) * (degree + 2) / 2;
    }
    return whole;
  }

  /** Written out, because loops this short make a draw of a beta about a third slower. */
  private static double plane(double[] c, int at, int degree, double a, double z) {
    double z0 = z - NODES[0];
    double z1 = z0 * (z - NODES[1]);
    double z2 = z1 * (z - NODES[2]);
    double z3 = z2 * (z - NODES[3]);
    double z4 = z3 * (z - NODES[4]);
    double z5 = z4 * (z - NODES[5]);
    double z6 = z5 * (z - NODES[6]);
    double sum = c[at];
    if (degree >= 1) {
      sum = sum * (a - NODES[degree - 1]) + (c[at + 1] * z0 + c[at + 2]);
    }
    if (degree >= 2) {
      sum = sum * (a - NODES[degree - 2]) + (c[at + 3] * z1 + c[at + 4] * z0 + c[at + 5]);
    }
    if (degree >= 3) {
      sum =
          sum * (a - NODES[degree - 3])
              + (c[at + 6] * z2 + c[at + 7] * z1 + c[at + 8] * z0 + c[at + 9]);
    }
    if (degree >= 4) {
      sum =
          sum * (a - NODES[degree - 4])
              + (c[at + 10] * z3
                  + c[at + 11] * z2
                  + c[at + 12] * z1
                  + c[at + 13] * z0
                  + c[at + 14]);
    }
    if (degree >= 5) {
      sum =
          sum * (a - NODES[degree - 5])
              + (c[at + 15] * z4
                  + c[at + 16] * z3
                  + c[at + 17] * z2
                  + c[at + 18] * z1
                  + c[at + 19] * z0
                  + c[at + 20]);
    }
    if (degree >= 6) {
      sum =
          sum * (a - NODES[degree - 6])
              + (c[at + 21] * z5
                  + c[at + 22] * z4
                  + c[at + 23] * z3
                  + c[at + 24] * z2
                  + c[at + 25] * z1
                  + c[at + 26] * z0
                  + c[at + 27]);
    }
    if (degree >= 7) {
      sum =
          sum * (a - NODES[degree - 7])
              + (c[at + 28] * z6
                  + c[at + 29] * z5
                  + c[at + 30] * z4
                  + c[at + 31] * z3
                  + c[at + 32] * z2
                  + c[at + 33] * z1
                  + c[at + 34] * z0
                  + c[at + 35]);
    }
    return sum;
  }

  private double[] checked(long cellA, long cellB, int cellZ) {
    ToDoubleFunction<double[]> exact =
        at ->
            family
                .apply(shape(cellA, at[1]), shape(cellB, at[0]))
                .position((cellZ + (at[2] + 1) / 2) / 2 - REACH);
    double[] terms = fit(exact);
    double rise = 2 * (evaluate(terms, 0, 0, 1) - evaluate(terms, 0, 0, -1));
    for (int corner = 0; corner < 8; corner++) {
      double[] at = {(corner & 4) / 2.0 - 1, (corner & 2) - 1, (corner & 1) * 2 - 1};
      if (!(Math.abs(evaluate(terms, at[1], at[0], at[2]) - exact.applyAsDouble(at))
          <= TOLERANCE * rise)) {
        return FAILED;
      }
    }
    return terms;
  }

  /** Takes divided differences along each axis in turn, and lists them as they are evaluated. */
  private double[] fit(ToDoubleFunction<double[]> exact) {
    int size = DEGREE + 1;
    int[] strides = {size * size, size, 1};
    int[] points =
        IntStream.iterate((degreeInB + 1) * size * size - 1, at -> at >= 0, at -> at - 1)
            .filter(at -> at / strides[0] + at / size % size + at % size <= DEGREE)
            .toArray();
    double[] values = new double[size * size * size];
    for (int at : points) {
      values[at] =
          exact.applyAsDouble(
              new double[] {NODES[at / strides[0]], NODES[at / size % size], NODES[at % size]});
    }
    for (int stride : strides) {
      for (int order = 1; order <= DEGREE; order++) {
        for (int at : points) {
          int node = at / stride % size;
          if (node >= order) {
            values[at] = (values[at] - values[at - stride]) / (NODES[node] - NODES[node - order]);
          }
        }
      }
    }
    return Arrays.stream(points).mapToDouble(at -> values[at]).toArray();
  }
}
