package gpurisk.scenarios;

import java.util.LinkedHashMap;
import java.util.Map;

/** Builds the trees of maps, lists, text and numbers that become JSON. */
public final class Figures {
  private Figures() {}

  /** Returns a map, open to more entries, of keys each followed by its value. */
  public static Map<String, Object> of(Object... keysAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }
}
