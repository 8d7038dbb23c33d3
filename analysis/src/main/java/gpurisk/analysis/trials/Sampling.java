package gpurisk.analysis.trials;

import gpurisk.analysis.Evaluator;
import gpurisk.engine.sample.DrawSampler;
import gpurisk.engine.sample.LatinSampler;
import gpurisk.engine.sample.RandomSampler;
import gpurisk.engine.sample.SobolSampler;
import java.util.Locale;

/** How trials are spread over the inputs. */
public enum Sampling {
  RANDOM,
  LHS,
  SOBOL;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public DrawSampler sampler(Evaluator evaluator) {
    long seed = evaluator.settings().seed();
    return switch (this) {
      case RANDOM -> new RandomSampler(seed);
      case LHS -> new LatinSampler(seed, evaluator.settings().trials());
      case SOBOL -> new SobolSampler(seed, evaluator.scenario().draws(evaluator.overrides()));
    };
  }
}
