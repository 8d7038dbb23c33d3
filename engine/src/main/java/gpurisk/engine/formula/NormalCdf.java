package gpurisk.engine.formula;

import gpurisk.distributions.StandardNormal;
import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.List;

/** The probability that a standard normal is at most its argument. */
public record NormalCdf() implements Routine {
  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    for (int i = 0; i < count; i++) {
      results[0][i] = StandardNormal.cdf(arguments[0][i]);
    }
  }

  @Override
  public Bounds bounds(List<Expr> arguments) {
    return new Bounds(0, 1, arguments.getFirst().bounds().maybeNaN());
  }
}
