package gpurisk.models.finance;

import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The highest yearly rate at which monthly flows, from month 0, are worth nothing.
 *
 * <p>Their worth is a polynomial in the monthly discount factor, and flows that change sign more
 * than once can have several roots. A solver started from a guess would find any of them, so this
 * halves the range from the high rates down, and discards a part only when it provably has no root.
 */
public record InternalRate() implements Routine {
  /** Returns the flows of paying an amount in month 0 for a monthly one. */
  public static List<Expr> flows(Expr upFront, Expr monthly, Months months) {
    return IntStream.rangeClosed(0, months.horizon())
        .mapToObj(m -> m == 0 ? upFront.negated() : monthly.at(m))
        .toList();
  }

  public static Expr of(List<Expr> flows) {
    return flows.getFirst().graph().call(new InternalRate(), flows);
  }

  @Override
  public void apply(double[][] flows, double[][] results, int count, int month) {
    double[] own = new double[flows.length];
    for (int i = 0; i < count; i++) {
      int trial = i;
      Arrays.setAll(own, m -> flows[m][trial]);
      results[0][i] = of(own);
    }
  }

  static double of(double[] flows) {
    int first = 0;
    int last = flows.length - 1;
    while (first <= last && flows[first] == 0) {
      first++;
    }
    while (last >= first && flows[last] == 0) {
      last--;
    }
    double[] forward = Arrays.copyOfRange(flows, first, last + 1);
    if (forward.length == 0 || !Arrays.stream(forward).allMatch(Double::isFinite)) {
      return forward.length == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    double factor = firstRoot(forward, Point.of(forward, 0), Point.of(forward, 1));
    if (factor > 0) {
      return Math.pow(factor, -12) - 1;
    }
    // Negative rates have factors above 1, whose reciprocals are roots of the reversed flows.
    double[] backward = new double[forward.length];
    Arrays.setAll(backward, m -> forward[forward.length - 1 - m]);
    double growth = firstRoot(backward, Point.of(backward, 1), Point.of(backward, 0));
    if (growth > 0) {
      return Math.pow(growth, 12) - 1;
    }
    return forward[0] < 0 ? -1 : Double.POSITIVE_INFINITY;
  }

  /** The inflows and outflows at x, and their slopes. All four rise with x. */
  private record Point(double x, double in, double out, double inSlope, double outSlope) {
    static Point of(double[] flows, double x) {
      double in = 0;
      double out = 0;
      double inSlope = 0;
      double outSlope = 0;
      for (int m = flows.length - 1; m >= 0; m--) {
        inSlope = inSlope * x + in;
        outSlope = outSlope * x + out;
        in = in * x + Math.max(flows[m], 0);
        out = out * x + Math.max(-flows[m], 0);
      }
      return new Point(x, in, out, inSlope, outSlope);
    }

    double worth() {
      return in - out;
    }
  }

  /** Returns the root nearest to {@code from} on the way to {@code to}, or -1. */
  private static double firstRoot(double[] flows, Point from, Point to) {
    Point low = from.x < to.x ? from : to;
    Point high = from.x < to.x ? to : from;
    double leastSlope = low.inSlope - high.outSlope;
    double mostSlope = high.inSlope - low.outSlope;
    boolean crosses = Math.signum(low.worth()) * Math.signum(high.worth()) <= 0;
    if (leastSlope >= 0 || mostSlope <= 0) {
      return crosses ? onlyRoot(flows, low, high) : -1;
    }
    double width = high.x - low.x;
    double reach = width * Math.max(mostSlope, -leastSlope);
    if (!crosses && (Math.abs(low.worth()) > reach || low.in > high.out || low.out > high.in)) {
      return -1;
    }
    Point middle = Point.of(flows, low.x + width / 2);
    if (width <= 1e-9 * high.x || Math.abs(middle.worth()) + reach <= 1e-14 * middle.in) {
      return middle.x;
    }
    double root = firstRoot(flows, from, middle);
    return root > 0 ? root : firstRoot(flows, middle, to);
  }

  /** Newton's method, kept inside a range over which the worth is monotone. */
  private static double onlyRoot(double[] flows, Point low, Point high) {
    Point at = Math.abs(low.worth()) < Math.abs(high.worth()) ? low : high;
    for (int i = 0; i < 200 && at.worth() != 0; i++) {
      double x = at.x - at.worth() / (at.inSlope - at.outSlope);
      if (Math.abs(x - at.x) <= 1e-14 * x) {
        break;
      }
      at = Point.of(flows, x > low.x && x < high.x ? x : (low.x + high.x) / 2);
      if (Math.signum(at.worth()) == Math.signum(low.worth())) {
        low = at;
      } else {
        high = at;
      }
    }
    return at.x;
  }
}
