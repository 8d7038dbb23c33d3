package gpurisk.reports.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A JSON object, declared key by key in the order in which it is written. Where a key is declared
 * twice, the first value stands, and two objects are merged. Its schema allows further keys, since
 * a later release may add some.
 */
public final class ObjectShape<T> implements JsonShape<T> {
  /** Adds to an object's tree, and describes what it adds as the schema of an object. */
  private record Member<T>(
      BiConsumer<T, Map<String, Object>> writer, Supplier<Map<String, Object>> schema) {}

  private final List<Member<T>> members = new ArrayList<>();

  ObjectShape<T> number(String key, ToDoubleFunction<T> value) {
    return key(key, value::applyAsDouble, NUMBER);
  }

  ObjectShape<T> whole(String key, ToLongFunction<T> value) {
    return key(key, value::applyAsLong, WHOLE);
  }

  ObjectShape<T> text(String key, Function<T, String> value) {
    return key(key, value, TEXT);
  }

  /** Declares an object that is made from the same value. */
  ObjectShape<T> object(String key, JsonShape<T> shape) {
    return key(key, value -> value, shape);
  }

  <V> ObjectShape<T> key(String key, Function<T, V> part, JsonShape<V> shape) {
    return add(
        (value, tree) -> put(tree, key, shape.tree(part.apply(value))),
        () -> JsonSchemas.object(List.of(key), shape.schema()));
  }

  /** Declares a key that is left out when it has no value. */
  <V> ObjectShape<T> optional(String key, Function<T, Optional<V>> part, JsonShape<V> shape) {
    return includeAny(part, new ObjectShape<V>().object(key, shape));
  }

  /** Declares keys that depend on the value, of which those listed are always there. */
  <V> ObjectShape<T> entries(
      List<String> always, Function<T, Map<String, V>> parts, JsonShape<V> shape) {
    return add(
        (value, tree) ->
            parts.apply(value).forEach((key, part) -> put(tree, key, shape.tree(part))),
        () -> JsonSchemas.open(always, shape.schema()));
  }

  /** Declares all of another object's keys in this one. */
  <V> ObjectShape<T> include(Function<T, V> part, ObjectShape<V> shape) {
    return add((value, tree) -> shape.write(part.apply(value), tree), shape::schema);
  }

  /** As {@link #include}, for keys that are left out when there is no such part. */
  <V> ObjectShape<T> includeAny(Function<T, Optional<V>> part, ObjectShape<V> shape) {
    return add(
        (value, tree) -> part.apply(value).ifPresent(found -> shape.write(found, tree)),
        () -> JsonSchemas.optional(shape.schema()));
  }

  /** Returns a map in the order of the items. */
  static <I, V> Map<String, V> index(List<I> items, Function<I, String> key, Function<I, V> value) {
    Map<String, V> map = new LinkedHashMap<>();
    items.forEach(item -> map.put(key.apply(item), value.apply(item)));
    return map;
  }

  @Override
  public Map<String, Object> tree(T value) {
    Map<String, Object> tree = new LinkedHashMap<>();
    write(value, tree);
    return tree;
  }

  @Override
  public Map<String, Object> schema() {
    return members.stream()
        .map(member -> member.schema.get())
        .reduce(JsonSchemas::both)
        .orElseThrow();
  }

  private void write(T value, Map<String, Object> tree) {
    for (Member<T> member : members) {
      member.writer.accept(value, tree);
    }
  }

  private ObjectShape<T> add(
      BiConsumer<T, Map<String, Object>> writer, Supplier<Map<String, Object>> schema) {
    members.add(new Member<>(writer, schema));
    return this;
  }

  private static void put(Map<String, Object> tree, String key, Object value) {
    if (tree.putIfAbsent(key, value) instanceof Map<?, ?> first
        && value instanceof Map<?, ?> more) {
      Map<Object, Object> both = new LinkedHashMap<>(first);
      more.forEach(both::putIfAbsent);
      tree.put(key, both);
    }
  }
}
