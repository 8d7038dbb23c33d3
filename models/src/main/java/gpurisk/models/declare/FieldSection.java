package gpurisk.models.declare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A group of a model's keys.
 *
 * @param path where it stands, such as {@code power} or {@code pools.NAME.power}; empty for the top
 *     level
 * @param items whether it holds line items with names of the user's choosing, each with the fields
 */
public record FieldSection(
    String path,
    boolean items,
    boolean required,
    String help,
    List<Field> fields,
    List<Rule> rules) {

  /** In a path or a default, this stands for the name of the item that the section is within. */
  public static final String NAME = "NAME";

  /**
   * A condition on which keys go together. A key that starts with / is a path from the top, and one
   * with ../ from the group above.
   */
  public sealed interface Rule {}

  /** At most one of these may be given; exactly one if it is required. */
  public record Rivals(List<String> keys, boolean required) implements Rule {}

  /** When a key is given (or the section, if the key is empty), another must be. */
  public record Needs(String key, String other, String reason) implements Rule {}

  /** The section is required, unless the scenario has this other one. */
  public record RequiredWithout(String other) implements Rule {}

  /** The most items that it may hold. */
  public record Limit(int items) implements Rule {}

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

  /** Adds fields, each in place of any with its key. */
  public FieldSection plus(Field... more) {
    Map<String, Field> all = new LinkedHashMap<>();
    Stream.concat(fields.stream(), Stream.of(more)).forEach(field -> all.put(field.key(), field));
    return new FieldSection(path, items, required, help, List.copyOf(all.values()), rules);
  }

  /** Returns the same section for each item of another. */
  public FieldSection inEach(FieldSection owner) {
    return new FieldSection(
        owner.path + "." + NAME + "." + path, items, required, help, fields, rules);
  }

  /** Returns the path of the section whose items each have this one, if it is such a section. */
  public Optional<String> owner() {
    int at = path.indexOf("." + NAME + ".");
    return at < 0 ? Optional.empty() : Optional.of(path.substring(0, at));
  }

  /** Tells whether it stands at a path. */
  public boolean isAt(String group) {
    int name = path.indexOf(NAME);
    if (name < 0) {
      return path.equals(group);
    }
    int end = group.indexOf('.', name);
    return end > name
        && group.regionMatches(0, path, 0, name)
        && group.substring(end).equals(path.substring(name + NAME.length()));
  }

  /** Returns this section with every field free to vary by month. */
  public FieldSection monthly() {
    return new FieldSection(
        path, items, required, help, fields.stream().map(Field::monthly).toList(), rules);
  }

  public Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }

  public FieldSection with(Rule rule) {
    List<Rule> all = new ArrayList<>(rules);
    all.add(rule);
    return new FieldSection(path, items, required, help, fields, List.copyOf(all));
  }
}
