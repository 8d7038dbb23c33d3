package gpurisk.analysis.sensitivity;

import static gpurisk.analysis.sensitivity.Response.ROWS;

import gpurisk.analysis.Study;
import gpurisk.engine.sample.Sampler;
import gpurisk.engine.tally.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the estimators share: the output, its figures in the plain run, and two streams of luck.
 *
 * @param plain the output over all the study's trials
 */
record Design(Study study, Response response, Summary plain) {
  /** The items that one job takes, so that threads have work to share when there are many. */
  private static final int SLICE = 64;

  /** Compares the output in some trials with the output after one item's change to their luck. */
  interface Trial<T> {
    /** Adds these trials to the two tallies of an item. */
    void tally(T item, Column column, Pairs first, Pairs second);
  }

  /**
   * A column of trials under the run's own luck, and under other luck that is independent of it.
   */
  static final class Column {
    final long start;
    final double[][] luck;
    final double[][] other;
    final double[] values;
    final double[] otherValues;
    final Response.Evaluator output;

    Column(long start, double[][] luck, double[][] other, Response.Evaluator output) {
      this.start = start;
      this.luck = luck;
      this.other = other;
      this.output = output;
      values = output.at(luck);
      otherValues = output.at(other);
    }
  }

  /** Returns luck that is independent of the run's, and of any nearby seed's. */
  Sampler otherSampler() {
    return study
        .with(study.settings().withSeed(study.settings().seed() ^ Long.MIN_VALUE))
        .sampler();
  }

  /** Returns two empty tallies for each item. */
  static List<Pairs> tallies(int items) {
    return Stream.generate(Pairs::new).limit(2L * items).toList();
  }

  /**
   * Adds the trials between two multiples of a column to each item's two tallies.
   *
   * @param cost how many times an item computes the output in a trial
   */
  <T> void run(List<T> items, int cost, long from, long to, Trial<T> trial, List<Pairs> totals) {
    int slices = Math.ceilDiv(items.size(), SLICE);
    Jobs.<List<Pairs>>run(
        study.workers(),
        (to - from) / ROWS * slices,
        (long) ROWS * (2 + cost * Math.min(items.size(), SLICE)),
        16 * SLICE,
        () -> {
          Response.Luck own = response.new Luck(study.sampler());
          Response.Luck others = response.new Luck(otherSampler());
          Response.Evaluator output = response.new Evaluator();
          return job -> {
            long start = from + job / slices * ROWS;
            Column column = new Column(start, own.from(start), others.from(start), output);
            int first = (int) (job % slices) * SLICE;
            List<Pairs> parts = new ArrayList<>();
            for (T item : items.subList(first, Math.min(first + SLICE, items.size()))) {
              List<Pairs> pair = tallies(1);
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
