package gpurisk.analysis.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds the box that best sets the hits apart, much as PRIM does (Friedman and Fisher, 1999). It
 * adds the bound that most raises the correlation between being in the box and being a hit, and
 * then moves each bound in turn to its best place given the others. That correlation is 0 for a box
 * that tells nothing, whether the hits are rare or common.
 */
final class RuleSearch {
  private static final int MOST_BOUNDS = 3;
  private static final int KNOTS = 64;

  /** A bound must raise the correlation by this much to earn its place in the sentence. */
  private static final double WORTH_A_BOUND = 0.025;

  private static final double ROUNDING_LOSS = 0.004;

  /** A box that does no better than this describes nothing. */
  private static final double WEAKEST = 0.1;

  /** A bound on the input in a column. */
  record Cut(int input, boolean under, double value) {
    boolean admits(SortedTrials.Sample sample, int row) {
      double own = sample.value(input, row);
      return under ? own < value : own >= value;
    }
  }

  private record Scored(Cut cut, double score) {}

  private final SortedTrials trials;

  /** For each input that is tried, the round values at which it may be cut, ascending. */
  private final Map<Integer, double[]> places = new LinkedHashMap<>();

  private RuleSearch(SortedTrials trials, List<Integer> inputs) {
    this.trials = trials;
    inputs.forEach(
        input -> places.put(input, places(trials.hits.sorted(input), trials.misses.sorted(input))));
  }

  /**
   * Returns the bounds, the most telling first. There are none if no box on these inputs tells
   * much.
   */
  static List<Cut> of(SortedTrials trials, List<Integer> inputs) {
    RuleSearch search = new RuleSearch(trials, inputs);
    List<Cut> box = List.of();
    double score = 0;
    while (box.size() < MOST_BOUNDS) {
      Optional<Scored> added = search.best(box);
      if (added.isEmpty()) {
        break;
      }
      List<Cut> tighter = new ArrayList<>(box);
      tighter.add(added.get().cut());
      double reached = search.settle(tighter, added.get().score());
      if (reached < score + WORTH_A_BOUND) {
        break;
      }
      box = tighter;
      score = reached;
    }
    return score < WEAKEST ? List.of() : search.rounded(box);
  }

  /** Gives each bound the fewest digits that cost the box next to nothing. */
  private List<Cut> rounded(List<Cut> found) {
    List<Cut> box = new ArrayList<>(found);
    for (int i = 0; i < box.size(); i++) {
      Cut exact = box.get(i);
      double enough = score(box) - ROUNDING_LOSS;
      BigDecimal value = BigDecimal.valueOf(exact.value());
      for (int digits = 1; digits <= value.precision(); digits++) {
        box.set(
            i,
            new Cut(
                exact.input(), exact.under(), value.round(new MathContext(digits)).doubleValue()));
        if (score(box) >= enough) {
          break;
        }
      }
    }
    return box;
  }

  private double score(List<Cut> box) {
    return score(within(box, trials.hits).length, within(box, trials.misses).length);
  }

  /** Replaces each bound by the best one given the rest, until none improves. Returns the score. */
  private double settle(List<Cut> box, double start) {
    double score = start;
    for (boolean moved = box.size() > 1; moved; ) {
      moved = false;
      for (int i = 0; i < box.size(); i++) {
        List<Cut> rest = new ArrayList<>(box);
        rest.remove(i);
        Optional<Scored> other = best(rest);
        if (other.isPresent() && other.get().score() > score + 1e-4) {
          box.set(i, other.get().cut());
          score = other.get().score();
          moved = true;
        }
      }
    }
    return score;
  }

  private Optional<Scored> best(List<Cut> box) {
    int[] hits = within(box, trials.hits);
    int[] misses = within(box, trials.misses);
    Scored best = null;
    for (Map.Entry<Integer, double[]> input : places.entrySet()) {
      double[] values = input.getValue();
      int[] hitsUnder = under(values, trials.hits, input.getKey(), hits);
      int[] missesUnder = under(values, trials.misses, input.getKey(), misses);
      for (int at = 0; at < values.length; at++) {
        for (boolean under : new boolean[] {true, false}) {
          double score =
              under
                  ? score(hitsUnder[at], missesUnder[at])
                  : score(hits.length - hitsUnder[at], misses.length - missesUnder[at]);
          if (score > (best == null ? 0 : best.score())) {
            best = new Scored(new Cut(input.getKey(), under, values[at]), score);
          }
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * Returns the correlation (phi) for a box with so many of each sample. A box with no miss is
   * given half of one, since the sample can't vouch for fewer.
   */
  private double score(int hits, int misses) {
    double both = trials.ofHits(hits);
    double inside = both + (misses == 0 ? trials.ofMisses(1) / 2 : trials.ofMisses(misses));
    double spread = inside * (1 - inside) * trials.share * (1 - trials.share);
    return spread > 1e-300 && misses < trials.misses.size()
        ? (both - inside * trials.share) / Math.sqrt(spread)
        : 0;
  }

  private static int[] within(List<Cut> box, SortedTrials.Sample sample) {
    int[] rows = IntStream.range(0, sample.size()).toArray();
    for (Cut cut : box) {
      rows = Arrays.stream(rows).filter(row -> cut.admits(sample, row)).toArray();
    }
    return rows;
  }

  /** Returns how many of these rows are under each value. */
  private static int[] under(double[] values, SortedTrials.Sample sample, int input, int[] rows) {
    int[] counts = new int[values.length + 1];
    for (int row : rows) {
      int found = Arrays.binarySearch(values, sample.value(input, row) + 0.0);
      counts[found >= 0 ? found + 1 : -found - 1]++;
    }
    for (int at = 1; at < counts.length; at++) {
      counts[at] += counts[at - 1];
    }
    return counts;
  }

  /**
   * Returns the roundest number between each two neighbours among both samples' quantiles and ends.
   */
  private static double[] places(double[] hits, double[] misses) {
    DoubleStream.Builder knots = DoubleStream.builder();
    for (double[][] pair : new double[][][] {{hits, misses}, {misses, hits}}) {
      double[] own = pair[0];
      double[] other = pair[1];
      if (own.length > 0) {
        IntStream.rangeClosed(0, KNOTS)
            .forEach(knot -> knots.add(own[(int) ((own.length - 1L) * knot / KNOTS)]));
        // The nearest values outside a sample's range mark where it truly ends.
        Arrays.stream(other).filter(value -> value < own[0]).max().ifPresent(knots);
        Arrays.stream(other).filter(value -> value > own[own.length - 1]).min().ifPresent(knots);
      }
    }
    double[] sorted =
        knots
            .build()
            .filter(Double::isFinite)
            .map(value -> value + 0.0)
            .sorted()
            .distinct()
            .toArray();
    return IntStream.range(1, sorted.length)
        .mapToDouble(i -> roundest(sorted[i - 1], sorted[i]))
        .toArray();
  }

  /** Returns the number with the fewest digits that is above one and at most another. */
  static double roundest(double low, double high) {
    if (low < 0 && high >= 0) {
      return 0;
    }
    for (int digits = 1; ; digits++) {
      double rounded =
          BigDecimal.valueOf(high).round(new MathContext(digits, RoundingMode.FLOOR)).doubleValue();
      if (rounded > low) {
        return rounded;
      }
    }
  }
}
