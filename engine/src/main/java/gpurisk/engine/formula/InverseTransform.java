package gpurisk.engine.formula;

import gpurisk.distributions.Constant;
import gpurisk.distributions.Distribution;
import gpurisk.distributions.InvalidParameter;
import gpurisk.distributions.Lognormal;
import gpurisk.distributions.Normal;
import gpurisk.distributions.Quantiles;
import gpurisk.distributions.StandardNormal;
import gpurisk.distributions.Uniform;
import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Inverse-transform sampling: turns a uniform draw or a normal score into a distribution's value.
 */
public final class InverseTransform {
  private static final Distribution STANDARD = Normal.of(0, 1);

  private InverseTransform() {}

  /**
   * Where in a distribution a trial falls.
   *
   * @param isScore whether the value is a normal score, and not a probability
   */
  public record Position(Expr value, boolean isScore) {
    public Expr score() {
      return isScore ? value : value.graph().call(new Score(), List.of(value));
    }

    public Expr probability() {
      return isScore ? from(_ -> Uniform.of(0, 1), List.of(), this).min(1 - 0x1p-53) : value;
    }
  }

  /**
   * Returns a draw from the distribution that {@code family} makes of the arguments. A trial whose
   * arguments the family refuses is not a number.
   *
   * @throws InvalidParameter if the arguments are constant and refused
   */
  public static Expr from(
      Function<double[], Distribution> family, List<Expr> arguments, Position position) {
    Expr variate = position.value();
    if (arguments.stream().allMatch(Expr::isConstant)) {
      Distribution fixed = family.apply(arguments.stream().mapToDouble(Expr::value).toArray());
      return switch (fixed) {
        case Constant constant -> variate.graph().constant(constant.value());
        // Plain arithmetic is faster than a table, and fuses with what follows.
        case Lognormal log -> position.score().times(log.sigma()).plus(log.mu()).exp();
        default ->
            variate
                .graph()
                .call(new Fixed(fixed, fixed.tabulate(), position.isScore()), List.of(variate));
      };
    }
    List<Expr> all = new ArrayList<>(arguments);
    all.add(variate);
    return variate.graph().call(new Varying(family, position.isScore()), all);
  }

  private static Bounds scores(Expr variate, boolean isScore) {
    return isScore ? variate.bounds() : Bounds.of(-8.3, 8.3);
  }

  private record Score() implements Routine {
    @Override
    public Optional<Routine> ofScore() {
      return Optional.of(new Fixed(STANDARD, STANDARD.tabulate(), true));
    }

    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      StandardNormal.quantiles(arguments[0], results[0], count);
    }

    @Override
    public Bounds bounds(List<Expr> arguments) {
      return scores(arguments.getFirst(), false);
    }
  }

  private record Fixed(Distribution distribution, Quantiles quantiles, boolean isScore)
      implements Routine {
    @Override
    public Optional<Routine> ofScore() {
      return isScore ? Optional.empty() : Optional.of(new Fixed(distribution, quantiles, true));
    }

    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      if (isScore) {
        quantiles.fromScores(arguments[0], results[0], count);
      } else {
        quantiles.fromProbabilities(arguments[0], results[0], count);
      }
    }

    /**
     * Goes a little past the variate's own bounds, which covers a table's error. An end within
     * rounding of 0, as when a draw is truncated there, is taken to reach it.
     */
    @Override
    public Bounds bounds(List<Expr> arguments) {
      Bounds z = scores(arguments.getFirst(), isScore);
      double low = distribution.atScore(z.low() - 0.5);
      double high = distribution.atScore(z.high() + 0.5);
      double rounding = 1e-12 * Math.abs(distribution.atScore(0));
      return Bounds.of(
          low < rounding ? Math.min(low, 0) : low, high > -rounding ? Math.max(high, 0) : high);
    }

    /** Rival options that draw from one distribution share the work. */
    @Override
    public boolean equals(Object other) {
      return other instanceof Fixed fixed
          && distribution.equals(fixed.distribution)
          && isScore == fixed.isScore;
    }

    @Override
    public int hashCode() {
      return distribution.hashCode();
    }
  }

  private record Varying(Function<double[], Distribution> family, boolean isScore)
      implements Routine {
    @Override
    public void apply(double[][] arguments, double[][] results, int count, int month) {
      double[] variate = arguments[arguments.length - 1];
      double[] values = new double[arguments.length - 1];
      for (int i = 0; i < count; i++) {
        for (int a = 0; a < values.length; a++) {
          values[a] = arguments[a][i];
        }
        try {
          Distribution distribution = family.apply(values);
          results[0][i] =
              isScore
                  ? distribution.quickAtScore(variate[i])
                  : distribution.quickQuantile(variate[i]);
        } catch (InvalidParameter refused) {
          results[0][i] = Double.NaN;
        }
      }
    }
  }
}
