package gpurisk.analysis.explain;

import gpurisk.analysis.trials.TrialSource;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.run.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A sample of the trials that meet a test and another of those that don't, so that even a rare kind
 * is well represented. Each is an array of values for every input.
 */
final class SortedTrials {
  /** The values in a sample, which is 8 MB of them, unless that leaves too few trials. */
  private static final int MOST_VALUES = 1 << 20;

  private static final int MOST_TRIALS = 32_768;

  /** The first trials of some kind, with their numbers from 1. */
  static final class Sample {
    private final double[][] columns;
    private final long[] numbers;
    private int size;

    private Sample(int inputs, int room) {
      columns = new double[inputs][room];
      numbers = new long[room];
    }

    int size() {
      return size;
    }

    double value(int input, int row) {
      return columns[input][row];
    }

    long number(int row) {
      return numbers[row];
    }

    /** Returns an input's values that are numbers, ascending. */
    double[] sorted(int input) {
      double[] values = Arrays.copyOf(columns[input], size);
      Arrays.sort(values);
      int end = size;
      while (end > 0 && Double.isNaN(values[end - 1])) {
        end--;
      }
      return Arrays.copyOf(values, end);
    }

    private void offer(double[][] chunk, int row, long number) {
      if (size < numbers.length) {
        for (int input = 0; input < columns.length; input++) {
          columns[input][size] = chunk[input][row];
        }
        numbers[size++] = number;
      }
    }
  }

  final Sample hits;
  final Sample misses;
  final Sample all;

  /** The share of all the run's trials that meet the test. */
  final double share;

  /** Plays the run's trials until both samples are full, or have all that there are. */
  SortedTrials(TrialSource source, Expr test, double share, List<Expr> inputs) {
    this.share = share;
    long trials = source.settings().trials();
    int room =
        Math.clamp(
            MOST_VALUES / Math.max(inputs.size(), 1) / Workers.BLOCK * (long) Workers.BLOCK,
            Workers.BLOCK,
            MOST_TRIALS);
    long meeting = Math.round(share * (double) trials);
    hits = new Sample(inputs.size(), (int) Math.min(room, meeting));
    misses = new Sample(inputs.size(), (int) Math.min(room, trials - meeting));
    all = new Sample(inputs.size(), (int) Math.min(room, trials));
    List<Expr> values = new ArrayList<>(inputs);
    values.add(test);

    for (long from = 0; from < trials && !isEnough(from); from += room) {
      double[][] chunk = source.range(values, from, (int) Math.min(room, trials - from));
      double[] meets = chunk[inputs.size()];
      for (int row = 0; row < meets.length; row++) {
        (meets[row] != 0 ? hits : misses).offer(chunk, row, from + row + 1);
        all.offer(chunk, row, from + row + 1);
      }
    }
  }

  /** A long search for a rare kind settles for fewer of them. */
  private boolean isEnough(long played) {
    int wanted = played >= 8L * MOST_TRIALS ? MOST_TRIALS / 8 : MOST_TRIALS;
    return Stream.of(hits, misses, all)
        .allMatch(sample -> sample.size >= Math.min(sample.numbers.length, wanted));
  }

  /** Returns the share of all the trials that so many rows of the hits stand for. */
  double ofHits(int rows) {
    return share * rows / hits.size;
  }

  double ofMisses(int rows) {
    return (1 - share) * rows / misses.size;
  }
}
