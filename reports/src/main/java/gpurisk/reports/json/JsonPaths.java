package gpurisk.reports.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds the numbers in a result's tree by their paths, such as {@code payback.by_month.11}. */
public final class JsonPaths {
  private JsonPaths() {}

  public static OptionalDouble find(Map<String, Object> tree, String path) {
    Double found = numbers(tree, at -> (path + ".").startsWith(at + ".")).get(path);
    return found == null ? OptionalDouble.empty() : OptionalDouble.of(found);
  }

  /** Returns the path of every number. */
  public static Set<String> all(Map<String, Object> tree) {
    return numbers(tree, _ -> true).keySet();
  }

  private static Map<String, Double> numbers(Map<String, Object> tree, Predicate<String> wanted) {
    Map<String, Double> found = new LinkedHashMap<>();
    tree.forEach((key, value) -> visit(key, () -> value, wanted, found));
    return found;
  }

  /** Keys may hold dots themselves, so this compares whole paths. */
  private static void visit(
      String at, Supplier<?> part, Predicate<String> wanted, Map<String, Double> found) {
    switch (wanted.test(at) ? part.get() : "") {
      case Map<?, ?> map ->
          map.forEach((key, value) -> visit(at + "." + key, () -> value, wanted, found));
      case List<?> list ->
          IntStream.range(0, list.size())
              .forEach(i -> visit(at + "." + i, () -> list.get(i), wanted, found));
      case Number number -> found.putIfAbsent(at, number.doubleValue());
      default -> {}
    }
  }
}
