package gpurisk.analysis.trials;

import java.util.Locale;

/** How trials are spread over the inputs. */
public enum Sampling {
  RANDOM,
  LHS,
  SOBOL,

  /** One scramble with no aim, which is what releases before 1.3 stored as Sobol. */
  PLAIN_SOBOL;

  /** Returns what users type to choose it. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns its name in results, which know of one Sobol sampler. */
  public String family() {
    return (this == PLAIN_SOBOL ? SOBOL : this).key();
  }
}
