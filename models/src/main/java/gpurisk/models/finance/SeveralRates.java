package gpurisk.models.finance;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import gpurisk.models.declare.Ambiguity;
import gpurisk.problems.Code;
import java.util.List;

/**
 * 1 where monthly flows, from month 0, are worth nothing at more than one rate, and otherwise 0.
 */
public record SeveralRates() implements Routine {
  /** Returns the doubt about the rate of return of these flows. */
  public static Ambiguity of(String name, List<Expr> flows) {
    return new Ambiguity(
        Code.SEVERAL_RATES,
        flows.getFirst().graph().call(new SeveralRates(), flows),
        share ->
            "uses "
                + name
                + ", but in "
                + share
                + " of trials the cash flows have two or more rates of return. "
                + name
                + " is the highest,"
                + " which can be high for a deal that loses money; judge by "
                + (name.equals("irr") ? "npv" : "the present value"));
  }

  @Override
  public void apply(double[][] flows, double[][] results, int count, int month) {
    double[] forward = new double[flows.length];
    double[] backward = new double[flows.length];
    for (int i = 0; i < count; i++) {
      for (int m = 0; m < flows.length; m++) {
        forward[m] = flows[m][i];
        backward[flows.length - 1 - m] = flows[m][i];
      }
      // Reversing the flows inverts each root's growth, so the highest root becomes the lowest.
      double highest = 1 + InternalRate.of(forward);
      double lowest = 1 / (1 + InternalRate.of(backward));
      results[0][i] = Double.isFinite(highest) && highest > 1.0001 * lowest ? 1 : 0;
    }
  }
}
