package gpurisk.scenarios;

import java.util.LinkedHashMap;
import java.util.Map;

/** Builds the objects of the scenario schema, with their keys in order. */
final class SchemaNodes {
  private SchemaNodes() {}

  /** Returns a map, open to more entries, of keys each followed by its value. */
  static Map<String, Object> of(Object... keysAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }
}
