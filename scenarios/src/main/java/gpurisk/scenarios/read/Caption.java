package gpurisk.scenarios.read;

import gpurisk.models.declare.Unit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What an author calls a variable, field or output. It changes no result, and no hash. A part that
 * was not given is empty.
 *
 * @param unit money, percent, or the text to write after a number
 */
public record Caption(String label, String unit) {
  public static final Caption NONE = new Caption("", "");
  public static final List<String> KEYS = List.of("label", "unit");

  /** Returns the kind of number that the unit names, unless it is only text. */
  public Optional<Unit> kind() {
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "money" -> Optional.of(Unit.MONEY);
      case "percent", "%" -> Optional.of(Unit.SHARE);
      default -> Optional.empty();
    };
  }

  /** A new value for a thing leaves its name and unit, unless it brings its own. */
  Caption over(Caption old) {
    return new Caption(label.isEmpty() ? old.label : label, unit.isEmpty() ? old.unit : unit);
  }
}
