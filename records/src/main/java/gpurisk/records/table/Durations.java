package gpurisk.records.table;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses lengths of time and their units, into hours. */
public final class Durations {
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?:(\\d{1,5})(?:-| days?,? ))?(\\d{1,6}):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))?");

  private static final Pattern PART =
      Pattern.compile(
          "(?i)\\G(\\d{1,6}(?:\\.\\d+)?)"
              + " ?(d|days?|h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)(?![a-z]),? ?");

  private Durations() {}

  /** Returns the hours in a length such as {@code 1d 3h 30m}, or NaN. */
  public static double spelled(String cell) {
    Matcher part = PART.matcher(cell);
    double hours = 0;
    while (part.find()) {
      String name = part.group(2).toLowerCase(Locale.ROOT);
      hours += Double.parseDouble(part.group(1)) * unit(name.equals("m") ? "min" : name);
      if (part.end() == cell.length()) {
        return hours;
      }
    }
    return Double.NaN;
  }

  /** Returns the hours in the unit that a heading or a cell names, or NaN when it names none. */
  public static double unit(String text) {
    String words = " " + Cells.words(text) + " ";
    if (words.matches(".* (days?|d|tage|天) .*")) {
      return 24;
    }
    if (words.matches(".* (hours?|hrs?|h|stunden|小时) .*")) {
      return 1;
    }
    if (words.matches(".* (minutes?|mins?|minuten) .*")) {
      return 1 / 60.0;
    }
    if (words.matches(".* (seconds?|secs?|s) .*")) {
      return 1 / 3600.0;
    }
    return words.contains(" ms ") ? 1 / 3.6e6 : Double.NaN;
  }

  /**
   * Returns the hours in {@code [days-]hours:minutes:seconds}, or NaN.
   *
   * @param shortFormIsMinutes whether 12:30 is minutes and seconds, as it is to Slurm
   */
  public static double clock(String cell, boolean shortFormIsMinutes) {
    Matcher clock = CLOCK.matcher(cell);
    if (!clock.matches()) {
      return Double.NaN;
    }
    double hours = Integer.parseInt(clock.group(2)) + Integer.parseInt(clock.group(3)) / 60.0;
    if (clock.group(4) != null) {
      hours += Double.parseDouble(clock.group(4)) / 3600;
    } else if (shortFormIsMinutes && clock.group(1) == null) {
      hours /= 60;
    }
    return hours + (clock.group(1) == null ? 0 : 24.0 * Integer.parseInt(clock.group(1)));
  }
}
