package gpurisk.api;

/** How trials are spread over the uncertain inputs. */
public enum Sampler {
  /** Independent draws. */
  RANDOM,
  /** A Latin hypercube, which covers each input's range evenly. */
  LHS,
  /**
   * Scrambled Sobol points, aimed along what moves the main outputs. They need the fewest trials.
   */
  SOBOL
}
