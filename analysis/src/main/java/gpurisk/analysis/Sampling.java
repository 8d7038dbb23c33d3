package gpurisk.analysis;

import java.util.Locale;

/** How trials are spread over the inputs. */
public enum Sampling {
  RANDOM;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
