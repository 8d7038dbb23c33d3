package gpurisk.engine.sample;

import gpurisk.distributions.StandardNormal;
import gpurisk.engine.graph.Draw;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Finds an {@link Aim} from how some outputs moved with the draws in a pilot. */
public final class AimFinder {
  public static final int TRIALS = 4096;

  /** The pilot's draws, which no run has under any seed: aiming by a run's own would bias it. */
  public static final DrawSampler PILOT =
      draw -> new RandomSampler(0).source(new Draw("pilot of " + draw.key(), draw.seed()));

  private static final int MOST_ROTATED = 256;
  private static final int MOST_DIRECTIONS = 4;

  /** An output gives no direction unless that explains this share of its scores' variance. */
  private static final double LEAST_FIT = 0.25;

  /** A draw or a stream, with each output's slope on it. */
  private static final class Coordinate {
    final Draw draw;
    final double[] slopes;

    Coordinate(Draw draw, double[] slopes) {
      this.draw = draw;
      this.slopes = slopes;
    }
  }

  private final int outputs;
  private final ScoreRegression regression;
  private final List<Coordinate> coordinates = new ArrayList<>();
  private final Map<Draw, double[]> streams = new HashMap<>();

  private AimFinder(double[][] values, List<Draw> draws, int months) {
    outputs = values.length;
    regression =
        new ScoreRegression(
            values,
            draws.stream().mapToInt(draw -> draw.seed() ? months : 1).sum(),
            fit -> draws.forEach(draw -> columns(draw, months, fit)));
    int from = 0;
    for (Draw draw : draws) {
      int to = from + (draw.seed() ? months : 1);
      weigh(draw, from, to);
      from = to;
    }
    coordinates.sort(Comparator.comparingDouble(each -> -Vectors.length(each.slopes)));
  }

  /**
   * Returns the aim.
   *
   * @param values each output's, under {@link #PILOT}, the most important first
   * @param draws those that they depend on, and no seed but of monthly normals
   * @param discrete those of them that keep a coordinate to themselves, since their steps already
   *     lie across it
   */
  public static Aim find(double[][] values, List<Draw> draws, Set<Draw> discrete, int months) {
    return new AimFinder(values, draws, months).aim(discrete);
  }

  private static void columns(Draw draw, int months, Consumer<double[]> fit) {
    double[] numbers = new double[TRIALS];
    double[] scores = new double[TRIALS];
    PILOT.source(draw).fill(0, numbers, TRIALS);
    if (draw.seed()) {
      Ziggurat stream = new Ziggurat();
      for (int month = 1; month <= months; month++) {
        stream.month(numbers, month, scores, TRIALS);
        fit.accept(scores);
      }
    } else {
      StandardNormal.quantiles(numbers, scores, TRIALS);
      fit.accept(scores);
    }
  }

  /** Makes some columns one coordinate, if they matter, by the output that shows them best. */
  private void weigh(Draw draw, int from, int to) {
    double[] weights =
        Vectors.scaled(
            Arrays.stream(regression.sure)
                .map(all -> Arrays.copyOfRange(all, from, to))
                .max(Comparator.comparingDouble(Vectors::length))
                .orElse(new double[0]),
            1);
    if (Vectors.length(weights) > 0) {
      if (draw.seed()) {
        streams.put(draw, weights);
      } else {
        weights[0] = 1;
      }
      coordinates.add(
          new Coordinate(
              draw,
              Arrays.stream(regression.slopes)
                  .mapToDouble(all -> Vectors.dot(weights, Arrays.copyOfRange(all, from, to)))
                  .toArray()));
    }
  }

  private Aim aim(Set<Draw> discrete) {
    List<Coordinate> continuous =
        coordinates.stream()
            .filter(each -> !discrete.contains(each.draw))
            .limit(MOST_ROTATED)
            .toList();
    List<double[]> directions =
        IntStream.range(0, outputs)
            .mapToObj(
                output -> continuous.stream().mapToDouble(each -> each.slopes[output]).toArray())
            .filter(direction -> Vectors.dot(direction, direction) >= LEAST_FIT)
            .limit(MOST_DIRECTIONS)
            .toList();
    return new Aim(
        draws(coordinates),
        directions.isEmpty() ? List.of() : draws(continuous),
        directions,
        streams);
  }

  private static List<Draw> draws(List<Coordinate> some) {
    return some.stream().map(each -> each.draw).toList();
  }
}
