package gpurisk.distributions;

import java.util.function.DoubleUnaryOperator;

/**
 * Fits a minimum and maximum to two percentiles and a mode. Where the mode lies relative to the
 * percentiles depends only on its share of the range, so that share is the one unknown.
 */
final class ModeFit {
  private static final int SCAN_STEPS = 64;

  /** Makes a member of a three-point family. */
  interface Family {
    Distribution of(double min, double mode, double max);
  }

  private ModeFit() {}

  static Distribution through(PercentilePair pair, double mode, Family family) {
    Require.finite("mode", mode);
    if (pair.isFlat()) {
      if (mode != pair.low().value()) {
        throw Require.refusal(
            "mode", mode, "equal to " + pair.low().describe() + " and " + pair.high().describe());
      }
      return pair.constant();
    }
    Distribution unit = family.of(0, modeShare(pair, mode, family), 1);
    double low = unit.quantile(pair.low().probability());
    double high = unit.quantile(pair.high().probability());
    double range = pair.width() / (high - low);
    double min = pair.low().value() - range * low;
    double max = pair.high().value() + range * (1 - high);
    return family.of(Math.min(min, mode), mode, Math.max(max, mode));
  }

  private static double modeShare(PercentilePair pair, double mode, Family family) {
    double wanted = (mode - pair.low().value()) / pair.width();
    DoubleUnaryOperator miss =
        share -> {
          Distribution unit = family.of(0, share, 1);
          double low = unit.quantile(pair.low().probability());
          double error = (share - low) / (unit.quantile(pair.high().probability()) - low) - wanted;
          return Math.abs(error) < 1e-11 ? 0 : error;
        };
    double atStart = miss.applyAsDouble(0);
    double atEnd = miss.applyAsDouble(1);
    if (atStart * atEnd <= 0) {
      return Roots.between(miss, 0, atStart, 1, atEnd, 1e-13);
    }
    // With both percentiles in one tail, the mode's reach can be greatest between the ends.
    double least = atStart;
    double most = atStart;
    for (int step = 1; step <= SCAN_STEPS; step++) {
      double share = (double) step / SCAN_STEPS;
      double error = miss.applyAsDouble(share);
      if (atStart * error <= 0) {
        return Roots.between(miss, 0, atStart, share, error, 1e-13);
      }
      least = Math.min(least, error);
      most = Math.max(most, error);
    }
    throw Require.refusal(
        "mode",
        mode,
        Require.showRange(mode + least * pair.width(), mode + most * pair.width())
            + " to go with "
            + pair.low().describe()
            + " and "
            + pair.high().describe());
  }
}
