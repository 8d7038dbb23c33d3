package gpurisk.models.declare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A group of a model's keys.
 *
 * @param path where it stands, such as {@code power}; empty for the top level
 * @param items whether it holds line items with names of the user's choosing, each with the fields
 */
public record FieldSection(
    String path,
    boolean items,
    boolean required,
    String help,
    List<Field> fields,
    List<Rule> rules) {

  /** A condition on which keys go together. A key that starts with / is a path from the top. */
  public sealed interface Rule {}

  /** At most one of these may be given; exactly one if it is required. */
  public record Rivals(List<String> keys, boolean required) implements Rule {}

  /** When a key is given (or the section, if the key is empty), another must be. */
  public record Needs(String key, String other, String reason) implements Rule {}

  public static FieldSection of(String path, String help, Field... fields) {
    return new FieldSection(path, false, false, help, List.of(fields), List.of());
  }

  public static FieldSection ofItems(String path, String help, Field... fields) {
    return new FieldSection(path, true, false, help, List.of(fields), List.of());
  }

  public FieldSection needed() {
    return new FieldSection(path, items, true, help, fields, rules);
  }

  public FieldSection oneOf(String... keys) {
    return with(new Rivals(List.of(keys), true));
  }

  public FieldSection atMostOneOf(String... keys) {
    return with(new Rivals(List.of(keys), false));
  }

  public FieldSection needs(String key, String other, String reason) {
    return with(new Needs(key, other, reason));
  }

  public FieldSection plus(Field... more) {
    List<Field> all = new ArrayList<>(fields);
    all.addAll(List.of(more));
    return new FieldSection(path, items, required, help, List.copyOf(all), rules);
  }

  /** Returns this section with every field free to vary by month. */
  public FieldSection monthly() {
    return new FieldSection(
        path, items, required, help, fields.stream().map(Field::monthly).toList(), rules);
  }

  public Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }

  private FieldSection with(Rule rule) {
    List<Rule> all = new ArrayList<>(rules);
    all.add(rule);
    return new FieldSection(path, items, required, help, fields, List.copyOf(all));
  }
}
