package gpurisk.analysis.explain;

import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.compile.CompiledScenario;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * A test that picks out some trials.
 *
 * @param formula as a user could type it
 * @param holds 1 in the trials that meet it
 */
public record TrialTest(Kind kind, String formula, Expr holds) {
  /** What the trials are, in a reader's terms. */
  public enum Kind {
    LOSS,
    LOWEST_GAIN,
    HIGHEST_COST,
    USERS
  }

  private static final int DIGITS = 9;

  /** Returns the test of a gain below 0, in a scenario that has a gain. */
  public static TrialTest loss(CompiledScenario compiled) {
    CompiledOutput gain = compiled.gain().orElseThrow();
    return new TrialTest(Kind.LOSS, gain.name() + " < 0", gain.value().below(0));
  }

  /** Returns the test of the lowest tenth of a gain, or the highest tenth of a cost. */
  public static TrialTest worstTenth(CompiledScenario compiled, OutputSummary measure) {
    Expr value = compiled.output(measure.name()).orElseThrow().value();
    boolean gain = measure.role().isGain();
    Summary summary = measure.summary();
    double percentile = summary.percentile(gain ? 10 : 90);
    if (!Double.isFinite(percentile)) {
      throw Parameter.WHERE.refuse(
          Code.NOT_A_NUMBER,
          measure.name() + " is often infinite, so it has no worst tenth; give a test");
    }
    // Where a tenth or more share the worst value, they are the worst trials.
    boolean atEnd =
        percentile == (gain ? summary.min() : summary.max()) && summary.min() < summary.max();
    BigDecimal limit =
        BigDecimal.valueOf(percentile)
            .round(
                new MathContext(DIGITS, gain == atEnd ? RoundingMode.CEILING : RoundingMode.FLOOR))
            .stripTrailingZeros();
    Expr bound = value.graph().constant(limit.doubleValue());
    Expr low = gain ? value : bound;
    Expr high = gain ? bound : value;
    return new TrialTest(
        gain ? Kind.LOWEST_GAIN : Kind.HIGHEST_COST,
        measure.name() + (gain ? " <" : " >") + (atEnd ? "= " : " ") + limit.toPlainString(),
        atEnd ? low.atMost(high) : low.below(high));
  }
}
