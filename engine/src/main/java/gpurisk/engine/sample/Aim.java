package gpurisk.engine.sample;

import gpurisk.engine.graph.Draw;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Where Sobol's first coordinates point, in the space of the draws' normal scores: the linear
 * transformation method of Imai and Tan (2006). A rotation of independent normals leaves them so,
 * and a poor aim therefore costs accuracy but biases nothing.
 *
 * <p>A stream of monthly shocks counts as one coordinate, a weighted sum of its months, and goes by
 * the draw that seeds it.
 */
public final class Aim {
  public static final Aim NONE = new Aim(List.of(), List.of(), List.of(), Map.of());

  /** A direction is dropped if less of its length than this lies outside the earlier ones. */
  private static final double LEAST_NEW = 0.25;

  /** The coordinates that matter, the most important first. */
  final List<Draw> order;

  /** Those of them that are rotated, in the same order. */
  final List<Draw> rotated;

  /** For each stream, its months' weights, whose squares add up to 1. */
  final Map<Draw, double[]> streams;

  /** Householder reflections, each of length root 2, whose product is the rotation. */
  private final List<double[]> reflections = new ArrayList<>();

  /** Aims the first rotated coordinates along some directions, each with a weight for every one. */
  Aim(
      List<Draw> order,
      List<Draw> rotated,
      List<double[]> directions,
      Map<Draw, double[]> streams) {
    this.order = order;
    this.rotated = rotated;
    this.streams = streams;
    for (double[] direction : directions) {
      double[] normal = direction.clone();
      for (double[] earlier : reflections) {
        Vectors.addMultiple(normal, -Vectors.dot(earlier, normal), earlier, normal.length);
      }
      int axis = reflections.size();
      Arrays.fill(normal, 0, axis, 0);
      double length = Vectors.length(normal);
      if (length > LEAST_NEW * Vectors.length(direction)) {
        normal[axis] += Math.copySign(length, normal[axis]);
        reflections.add(Vectors.scaled(normal, Math.sqrt(2)));
      }
    }
  }

  /** Rotates a column of scores for each rotated coordinate, in place. */
  void rotate(double[][] scores, double[] scratch, int count) {
    for (double[] normal : reflections.reversed()) {
      Arrays.fill(scratch, 0, count, 0);
      for (int i = 0; i < scores.length; i++) {
        Vectors.addMultiple(scratch, normal[i], scores[i], count);
      }
      for (int i = 0; i < scores.length; i++) {
        Vectors.addMultiple(scores[i], -normal[i], scratch, count);
      }
    }
  }
}
