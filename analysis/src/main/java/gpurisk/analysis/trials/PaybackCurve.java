package gpurisk.analysis.trials;

import gpurisk.engine.tally.Summary;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The share of all trials that pay back within the horizon.
 *
 * @param byMonth the chance of payback by each month, from month 1
 */
public record PaybackCurve(double probability, double error, List<Double> byMonth) {
  public static PaybackCurve of(Summary month, int horizon) {
    List<Double> byMonth = IntStream.rangeClosed(1, horizon).mapToObj(month::shareAtMost).toList();
    return new PaybackCurve(byMonth.getLast(), month.errorOfShareBelow(byMonth.getLast()), byMonth);
  }
}
