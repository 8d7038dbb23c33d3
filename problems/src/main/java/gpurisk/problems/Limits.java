package gpurisk.problems;

/** The sizes past which a scenario is refused. */
public final class Limits {
  public static final int SCENARIO_BYTES = 5 << 20;
  public static final int NESTING = 64;
  public static final int FIELDS = 10_000;
  public static final int UNCERTAIN_INPUTS = 2_000;
  public static final int DISTRIBUTIONS = 10_000;
  public static final int CORRELATED_INPUTS = 200;
  public static final int POOLS = 100;
  public static final int PROFILE_LEVELS = 200_000;
  public static final int THREADS = 4096;
  public static final long TRIALS = 1_000_000_000_000L;

  private Limits() {}
}
