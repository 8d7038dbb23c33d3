package gpurisk.analysis;

import gpurisk.engine.sample.LatinSampler;
import gpurisk.engine.sample.RandomSampler;
import gpurisk.engine.sample.Sampler;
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

  Sampler sampler(Study study) {
    long seed = study.settings().seed();
    return switch (this) {
      case RANDOM -> new RandomSampler(seed);
      case LHS -> new LatinSampler(seed, study.settings().trials());
      case SOBOL -> new SobolSampler(seed, study.scenario().draws(study.selection()));
    };
  }
}
