package gpurisk.analysis.sensitivity;

import static gpurisk.analysis.sensitivity.ResponseFunction.ROWS;

import gpurisk.analysis.trials.Estimate;
import gpurisk.engine.tally.Summary;
import java.util.Arrays;
import java.util.function.LongFunction;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * What it is worth to learn an input that can't be binned, such as a path. A batch crosses a column
 * of its samples with a few settings of all the other draws. Taking out each setting's mean removes
 * the others' own noise. Half the settings then choose and the other half score, so that what noise
 * is left can't pass for knowledge.
 */
final class NestedValueOfInformation {
  /** The settings of the other draws in a batch. */
  private static final int SETTINGS = 32;

  /** How many times a batch computes the output. */
  static final int BATCH = SETTINGS * ROWS;

  private NestedValueOfInformation() {}

  static Estimate of(Switches design, UncertainInput input, long batches) {
    SummaryStatistics gains = new SummaryStatistics();
    design
        .evaluator()
        .workers()
        .map(batches, BATCH, 4, () -> worker(design, input), (gain, _) -> gains.addValue(gain));
    return new Estimate(
        Math.max(gains.getMean(), 0),
        Summary.Z95 * gains.getStandardDeviation() / Math.sqrt((double) batches));
  }

  private static LongFunction<Double> worker(Switches design, UncertainInput input) {
    ResponseFunction.DrawColumns own =
        design.response().new DrawColumns(design.evaluator().trials().sampler());
    ResponseFunction.DrawColumns others =
        design.response().new DrawColumns(design.evaluator().onFreshDraws().trials().sampler());
    ResponseFunction.Calculator output = design.response().new Calculator();
    int ways = design.means().size();
    return batch -> {
      double[][] draws = own.from(batch * ROWS);
      double[][] samples = input.columns().stream().map(c -> draws[c]).toArray(double[][]::new);
      double[][] settings = others.from(batch * ROWS);
      double[][] fixed = new double[draws.length][ROWS];
      double[][][] halves = new double[2][ways][ROWS];
      for (int setting = 0; setting < SETTINGS; setting++) {
        for (int c = 0; c < fixed.length; c++) {
          Arrays.fill(fixed[c], settings[c][setting]);
        }
        double[][] all = output.all(input.heldAt(samples, fixed));
        for (int way = 0; way < ways; way++) {
          double level = Arrays.stream(all[way]).sum() / ROWS;
          double mean = design.means().get(way);
          for (int i = 0; i < ROWS; i++) {
            halves[setting % 2][way][i] +=
                design.sign() * (all[way][i] - level + mean) * 2 / SETTINGS;
          }
        }
      }
      double gain = 0;
      for (int i = 0; i < ROWS; i++) {
        gain += scored(design, halves[0], halves[1], i) + scored(design, halves[1], halves[0], i);
      }
      return gain / (2 * ROWS);
    };
  }

  private static double scored(Switches design, double[][] choosing, double[][] scoring, int row) {
    int chosen = design.best(way -> choosing[way][row]);
    return chosen < 0 ? 0 : scoring[chosen][row];
  }
}
