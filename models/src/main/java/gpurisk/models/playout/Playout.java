package gpurisk.models.playout;

import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Routine;
import java.util.Arrays;
import java.util.List;

/**
 * Plays a run out. The arguments are those of {@link TrainingJob}, the failures an hour, a seed,
 * and then the playout's own. The results are the wall hours and the failures. A run that is not
 * played has wall hours that are not a number, and infinite failures if that is because it is
 * hopeless.
 */
public sealed interface Playout extends Routine permits EvenPlayout, BurstPlayout {
  int RATE = 5;
  int SEED = 6;

  @Override
  default int results() {
    return 2;
  }

  @Override
  default Bounds bounds(List<Expr> arguments) {
    return new Bounds(0, Double.POSITIVE_INFINITY, true);
  }

  /** Plays one trial again from its arguments, and lists its failures. One not played has none. */
  List<FailureLog.Failure> failures(double[] arguments);

  /** Returns one trial's arguments as columns. */
  static double[][] columns(double[] arguments) {
    return Arrays.stream(arguments).mapToObj(x -> new double[] {x}).toArray(double[][]::new);
  }

  static void leave(double[][] results, int trial, boolean hopeless) {
    results[0][trial] = Double.NaN;
    results[1][trial] = hopeless ? Double.POSITIVE_INFINITY : 0;
  }
}
