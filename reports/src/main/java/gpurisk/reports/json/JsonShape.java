package gpurisk.reports.json;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one declaration of how a value appears in JSON, from which come both its tree and its JSON
 * Schema. Binding by reflection would give the same, but would slow the start of every run.
 */
public interface JsonShape<T> {
  /** Infinities stay in the tree, for conditions to compare, and are written as null. */
  JsonShape<Double> NUMBER = plain(List.of("number", "null"));

  JsonShape<Long> WHOLE = plain("integer");
  JsonShape<String> TEXT = plain("string");
  JsonShape<Boolean> TRUTH = plain("boolean");

  /** Returns the value as maps, lists and scalars. */
  Object tree(T value);

  Map<String, Object> schema();

  /** Returns the shape of a scalar of this JSON type, or of any of a list of types. */
  static <T> JsonShape<T> plain(Object type) {
    return of(value -> value, () -> Map.of("type", type));
  }

  static JsonShape<String> oneOf(List<String> words) {
    return of(word -> word, () -> Map.of("enum", words));
  }

  /** Returns the shape of an array. An item's tree is made only when it is read, to save memory. */
  default JsonShape<List<T>> list() {
    return of(
        items ->
            new AbstractList<Object>() {
              @Override
              public Object get(int index) {
                return tree(items.get(index));
              }

              @Override
              public int size() {
                return items.size();
              }
            },
        () -> new TreeMap<>(Map.of("type", "array", "items", schema())));
  }

  /** Returns the shape of a value that is null when it is absent, as an unknown number is. */
  default JsonShape<Optional<T>> orNull() {
    return of(
        value -> value.map(this::tree).orElse(Double.NaN),
        () -> Map.of("anyOf", List.of(schema(), Map.of("type", "null"))));
  }

  /** Returns the shape of an object whose keys are users' names. */
  default JsonShape<Map<String, T>> map() {
    return new ObjectShape<Map<String, T>>().entries(List.of(), entries -> entries, this);
  }

  /** Returns the shape of a list that is written as an object, each item under its name. */
  default JsonShape<List<T>> by(Function<T, String> name) {
    return new ObjectShape<List<T>>()
        .entries(List.of(), items -> ObjectShape.index(items, name, item -> item), this);
  }

  private static <T> JsonShape<T> of(
      Function<T, Object> tree, Supplier<Map<String, Object>> schema) {
    return new JsonShape<>() {
      @Override
      public Object tree(T value) {
        return tree.apply(value);
      }

      @Override
      public Map<String, Object> schema() {
        return schema.get();
      }
    };
  }
}
