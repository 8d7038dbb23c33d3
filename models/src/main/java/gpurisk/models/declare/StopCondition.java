package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;
import gpurisk.problems.Code;
import java.util.List;

/**
 * A model's own reason to stop a run, at the first trial where {@code when} is not 0.
 *
 * @param path the field that the message is about
 * @param evidence the values that the message needs
 */
public record StopCondition(Code code, String path, Expr when, List<Expr> evidence, Reason reason) {
  /** Words the message. */
  public interface Reason {
    /** Takes the trial's number, from 1, and its values of the evidence. */
    String of(long trial, double[] values);
  }
}
