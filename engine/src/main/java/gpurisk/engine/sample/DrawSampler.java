package gpurisk.engine.sample;

import gpurisk.engine.graph.Draw;

/** Gives each draw its number in every trial. The number depends on nothing but the two. */
public interface DrawSampler {
  /** One draw's numbers. A source is used by one thread. */
  interface Source {
    /** Writes the numbers of {@code count} trials, of which the first has index {@code first}. */
    void fill(long first, double[] column, int count);
  }

  Source source(Draw draw);
}
