package gpurisk.analysis.trials;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.sample.DrawSampler;
import gpurisk.engine.sample.LatinSampler;
import gpurisk.engine.sample.RandomSampler;
import gpurisk.engine.sample.SobolSampler;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** How trials are spread over the inputs. */
public enum Sampling {
  RANDOM,
  LHS,
  SOBOL;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the sampler. Only Sobol asks for the draws, to give each its dimension. */
  public DrawSampler sampler(long seed, long trials, Supplier<List<Draw>> draws) {
    return switch (this) {
      case RANDOM -> new RandomSampler(seed);
      case LHS -> new LatinSampler(seed, trials);
      case SOBOL -> new SobolSampler(seed, draws.get());
    };
  }
}
