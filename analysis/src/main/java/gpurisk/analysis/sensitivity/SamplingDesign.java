package gpurisk.analysis.sensitivity;

import static gpurisk.analysis.sensitivity.ResponseFunction.ROWS;

import gpurisk.analysis.Evaluator;
import gpurisk.engine.sample.DrawSampler;
import gpurisk.engine.tally.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the estimators share: the output, its figures in the plain run, and two independent sets of
 * draws.
 *
 * @param plain the output over all the run's trials
 */
record SamplingDesign(Evaluator evaluator, ResponseFunction response, Summary plain) {
  /** The items that one job takes, so that threads have work to share when there are many. */
  private static final int SLICE = 64;

  /** Compares the output in some trials with the output after one item's change to their draws. */
  interface Trial<T> {
    /** Adds these trials to the two tallies of an item. */
    void tally(T item, Column column, PairedMoments first, PairedMoments second);
  }

  /** A column of trials with the run's own draws, and with independent ones. */
  static final class Column {
    final long start;
    final double[][] draws;
    final double[][] other;
    final double[] values;
    final double[] otherValues;
    final ResponseFunction.Calculator output;

    Column(long start, double[][] draws, double[][] other, ResponseFunction.Calculator output) {
      this.start = start;
      this.draws = draws;
      this.other = other;
      this.output = output;
      values = output.at(draws);
      otherValues = output.at(other);
    }
  }

  /** Returns draws that are independent of the run's. */
  DrawSampler otherSampler() {
    return evaluator.onFreshDraws().trials().sampler();
  }

  /** Returns two empty tallies for each item. */
  static List<PairedMoments> tallies(int items) {
    return Stream.generate(PairedMoments::new).limit(2L * items).toList();
  }

  /**
   * Adds the trials between two multiples of a column to each item's two tallies.
   *
   * @param cost how many times an item computes the output in a trial
   */
  <T> void run(
      List<T> items, int cost, long from, long to, Trial<T> trial, List<PairedMoments> totals) {
    int slices = Math.ceilDiv(items.size(), SLICE);
    evaluator
        .workers()
        .<List<PairedMoments>>map(
            (to - from) / ROWS * slices,
            (long) ROWS * (2 + cost * Math.min(items.size(), SLICE)),
            16 * SLICE,
            () -> {
              ResponseFunction.DrawColumns own =
                  response.new DrawColumns(evaluator.trials().sampler());
              ResponseFunction.DrawColumns others = response.new DrawColumns(otherSampler());
              ResponseFunction.Calculator output = response.new Calculator();
              return job -> {
                long start = from + job / slices * ROWS;
                Column column = new Column(start, own.from(start), others.from(start), output);
                int first = (int) (job % slices) * SLICE;
                List<PairedMoments> parts = new ArrayList<>();
                for (T item : items.subList(first, Math.min(first + SLICE, items.size()))) {
                  List<PairedMoments> pair = tallies(1);
                  trial.tally(item, column, pair.getFirst(), pair.getLast());
                  parts.addAll(pair);
                }
                return parts;
              };
            },
            (parts, job) -> {
              for (int i = 0; i < parts.size(); i++) {
                totals.get((int) (job % slices) * 2 * SLICE + i).add(parts.get(i));
              }
            });
  }

  /** Returns a number of trials rounded up to whole columns. */
  static long columns(double trials) {
    return Math.max(Math.ceilDiv((long) trials, ROWS), 1) * ROWS;
  }
}
