package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;
import java.util.List;

/**
 * Inputs that move together.
 *
 * @param paths the inputs, in name order
 * @param scores each input's normal score
 * @param matrix the correlations between the scores, by rows
 * @param asked the pairs that the scenario lists
 */
public record CorrelatedGroup(
    List<String> paths, List<Expr> scores, List<List<Double>> matrix, List<Asked> asked) {
  public record Asked(String first, String second, double rank) {}
}
