package gpurisk.analysis.breakeven;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Closes in on a place where the condition turns. A library's solver wants a continuous function,
 * but a percentile of payback moves in steps and may be "never". So this keeps a bracket by whether
 * the condition holds, and interpolates only while that is paying.
 *
 * @param precision the share of the value to which it is found, unless sampling error is larger
 */
record BracketRefinement(Probe probe, SearchRange span, long trials, double precision) {
  private static final int MOST_STEPS = 200;
  private static final MathContext ROUND = new MathContext(6);

  /** Returns the bracket, narrowed. */
  BracketScan.Bracket narrow(BracketScan.Bracket bracket) {
    ProbedPoint left = bracket.left();
    ProbedPoint right = bracket.right();
    double floor = 1e-3 * width(bracket);
    int halvings = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
      double width = right.at() - left.at();
      double tolerance = tolerance(new BracketScan.Bracket(left, right), floor);
      if (width <= tolerance) {
        break;
      }
      double share = probe.margin(left) / (probe.margin(left) + probe.margin(right));
      boolean halve = halvings-- > 0 || !Double.isFinite(probe.margin(left) + probe.margin(right));
      double inset = Math.min(span.whole() ? 1 : 0.9 * tolerance, width / 2);
      double guess = left.at() + Math.clamp(width * (halve ? 0.5 : share), inset, width - inset);
      Optional<ProbedPoint> found = probe.at(span.allowed(guess), trials);
      if (found.isEmpty()) {
        break;
      }
      double nearest = Math.min(probe.margin(left), probe.margin(right));
      left = found.get().holds() == left.holds() ? found.get() : left;
      right = found.get().holds() == right.holds() ? found.get() : right;
      if (!halve && !(probe.margin(found.get()) < nearest / 2)) {
        halvings = 3;
      }
    }
    return new BracketScan.Bracket(left, right);
  }

  /**
   * Brackets, on these trials, a turn that fewer trials found near {@code start}.
   *
   * @param rough the neighbours between which the scan found it
   * @param low the least value to try
   * @param high the greatest
   * @return nothing if these trials don't bear it out
   */
  Optional<BracketScan.Bracket> near(
      double start, BracketScan.Bracket rough, double low, double high) {
    Optional<ProbedPoint> first = probe.at(start, trials);
    if (first.isEmpty()) {
      return Optional.empty();
    }
    ProbedPoint from = first.get();
    double direction = from.holds() == rough.left().holds() ? 1 : -1;
    double step = 1.3 * (probe.margin(from) + from.error() / 8) / slope(rough);
    step = step > 0 && step < width(rough) ? step : width(rough) / 64;
    step = Math.max(step, span.whole() ? 1 : precision * Math.abs(start));
    while (true) {
      double next = span.allowed(Math.clamp(from.at() + direction * step, low, high));
      Optional<ProbedPoint> to = next == from.at() ? Optional.empty() : probe.at(next, trials);
      if (to.isEmpty()) {
        return Optional.empty();
      }
      if (to.get().holds() != from.holds()) {
        return Optional.of(
            direction > 0
                ? new BracketScan.Bracket(from, to.get())
                : new BracketScan.Bracket(to.get(), from));
      }
      from = to.get();
      step *= 4;
    }
  }

  /** Narrows a bracket, and turns the figure's error into the value's by the slope across it. */
  Crossing crossing(BracketScan.Bracket bracket, boolean certain) {
    BracketScan.Bracket narrow = narrow(bracket);
    ProbedPoint holding = narrow.right().holds() ? narrow.right() : narrow.left();
    double error = holding.error() / slope(bracket);
    double failing = narrow.right().holds() ? narrow.low() : narrow.high();
    boolean hairsBreadth =
        !span.whole()
            && width(narrow) < 1e-3 * width(bracket)
            && (failing == 0 || failing == new BigDecimal(holding.at(), ROUND).doubleValue());
    double unresolved = span.whole() ? 0 : width(narrow);
    return new Crossing(
        holding.at(),
        certain
            ? 0
            : error > 0 && Double.isFinite(error) ? Math.max(error, unresolved) : Double.NaN,
        narrow.right().holds(),
        hairsBreadth ? OptionalDouble.of(failing) : OptionalDouble.empty());
  }

  private double tolerance(BracketScan.Bracket bracket, double floor) {
    if (span.whole()) {
      return 1;
    }
    double size = Math.max(Math.abs(bracket.left().at()), Math.abs(bracket.right().at()));
    double noise = Math.min(bracket.left().error(), bracket.right().error()) / 4 / slope(bracket);
    return Math.max(precision * Math.max(size, floor), Double.isFinite(noise) ? noise : 0);
  }

  private static double slope(BracketScan.Bracket bracket) {
    return Math.abs(bracket.right().figure() - bracket.left().figure()) / width(bracket);
  }

  private static double width(BracketScan.Bracket bracket) {
    return bracket.right().at() - bracket.left().at();
  }
}
