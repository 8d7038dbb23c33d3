package gpurisk.reports.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds and combines the JSON Schemas of objects. */
final class JsonSchemas {
  private static final String PROPERTIES = "properties";
  private static final String REQUIRED = "required";

  private JsonSchemas() {}

  /** Returns the schema of an object that has these keys, each with a value of one schema. */
  static Map<String, Object> object(List<String> keys, Map<String, Object> each) {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    schema.put(PROPERTIES, ObjectShape.index(keys, key -> key, _ -> each));
    schema.put(REQUIRED, keys);
    return schema;
  }

  /** As {@link #object}, where any other key has such a value too. */
  static Map<String, Object> open(List<String> keys, Map<String, Object> each) {
    return with(object(keys, each), "additionalProperties", each);
  }

  static Map<String, Object> optional(Map<String, Object> schema) {
    return with(schema, REQUIRED, List.of());
  }

  /** Returns the schema of an object that has the keys of two. */
  static Map<String, Object> both(Map<String, Object> one, Map<String, Object> other) {
    return with(
        either(one, other),
        REQUIRED,
        Stream.concat(required(one).stream(), required(other).stream()).distinct().toList());
  }

  /** Returns a schema that allows either of two objects. A key has one type wherever it stands. */
  static Map<String, Object> either(Map<String, Object> one, Map<String, Object> other) {
    if (!one.containsKey(PROPERTIES)) {
      return one;
    }
    Map<String, Map<String, Object>> keys = new LinkedHashMap<>(properties(one));
    properties(other).forEach((key, schema) -> keys.merge(key, schema, JsonSchemas::either));
    Map<String, Object> schema =
        with(
            with(one, PROPERTIES, keys),
            REQUIRED,
            required(one).stream().filter(required(other)::contains).toList());
    other.forEach(schema::putIfAbsent);
    return schema;
  }

  private static Map<String, Object> with(Map<String, Object> schema, String key, Object value) {
    Map<String, Object> copy = new LinkedHashMap<>(schema);
    copy.put(key, value);
    return copy;
  }

  @SuppressWarnings("unchecked") // Only this class makes the schema of an object.
  private static Map<String, Map<String, Object>> properties(Map<String, Object> schema) {
    return (Map<String, Map<String, Object>>) schema.getOrDefault(PROPERTIES, Map.of());
  }

  private static List<?> required(Map<String, Object> schema) {
    return (List<?>) schema.getOrDefault(REQUIRED, List.of());
  }
}
