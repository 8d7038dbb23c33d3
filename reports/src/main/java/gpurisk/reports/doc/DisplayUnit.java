package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/**
 * What a number measures, and so how it is written in sentences, cells and axes. No locale is
 * consulted. NaN is "n/a", and infinity "infinite", or "never" for months.
 *
 * @param name the currency's ISO code, or the plural word after the number
 * @param symbol the currency's sign, or the short form of the word for tables
 */
public record DisplayUnit(Kind kind, String name, String symbol) {
  /** The rules by which a unit's numbers are written. */
  public enum Kind {
    MONEY,
    SHARE,
    /** Shortened from a million up: 1.25M. */
    NUMBER,
    /** Never shortened: 1,250,000. */
    COUNT
  }

  /** A fraction, written as a percentage. Only 0 and 1 are written as 0% and 100%. */
  public static final DisplayUnit SHARE = new DisplayUnit(Kind.SHARE, "", "");

  public static final DisplayUnit NUMBER = named("");
  public static final DisplayUnit COUNT = new DisplayUnit(Kind.COUNT, "", "");
  public static final DisplayUnit MONTHS = named("months");
  public static final DisplayUnit DAYS = named("days");
  public static final DisplayUnit HOURS = new DisplayUnit(Kind.NUMBER, "hours", "h");
  public static final DisplayUnit MINUTES = new DisplayUnit(Kind.NUMBER, "minutes", "min");
  public static final DisplayUnit SECONDS = new DisplayUnit(Kind.NUMBER, "seconds", "s");
  public static final DisplayUnit KWH = named("kWh");
  public static final DisplayUnit GPU_HOURS = new DisplayUnit(Kind.NUMBER, "GPU-hours", "GPU-h");

  /** Money in an ISO 4217 currency: $31.5M, ¥258M, CHF 1.2k, $2.17. */
  public static DisplayUnit money(String currency) {
    String sign =
        switch (currency) {
          case "USD" -> "$";
          case "EUR" -> "€";
          case "GBP" -> "£";
          case "CNY", "JPY" -> "¥";
          case "INR" -> "₹";
          case "KRW" -> "₩";
          default -> currency + " ";
        };
    return new DisplayUnit(Kind.MONEY, currency, sign);
  }

  /** Any other unit, written after the number: "kW", "tokens". */
  public static DisplayUnit named(String name) {
    return new DisplayUnit(Kind.NUMBER, name, name);
  }

  /** About three significant digits: "$31.5M", "71.3%", "24 months". */
  public String format(double value) {
    return format(value, 0);
  }

  /** Likewise, but with no more digits than the 95% error supports. */
  public String format(double value, double error) {
    return Scale.of(this, error, value).format(value);
  }

  /** About two significant digits, for a verdict: "71%", "$1.2M". */
  public String rough(double value) {
    return Scale.rough(this, value).format(value);
  }

  /** Every digit of a constant: "$910,366,000". */
  public String exact(double value) {
    return Scale.exact(this, value).format(value);
  }

  /** "$28.1M to $35.0M" or "20 to 45 minutes", or one value if both read the same. */
  public String range(double low, double high) {
    Scale scale = Scale.of(this, 0, low, high);
    String end = scale.format(high);
    if (scale.format(low).equals(end)) {
      return end;
    }
    return (Double.isFinite(high) ? scale.bare(low) : scale.format(low)) + " to " + end;
  }

  /** Several values on one scale, with digits enough to tell them apart. */
  public List<String> formatAll(double... values) {
    Scale scale = Scale.of(this, 0, values);
    List<String> texts = new ArrayList<>();
    for (double value : values) {
      texts.add(scale.format(value));
    }
    return texts;
  }

  public Cell.Figure cell(double value) {
    return cell(value, 0);
  }

  /** A figure with its 95% error, which limits the digits shown. */
  public Cell.Figure cell(double value, double error) {
    return new Cell.Figure(value, this, error, Cell.Style.ROUNDED, "");
  }

  /** A figure for each value, to pass to {@link Table#row(String, Cell...)}. */
  public Cell[] cells(double... values) {
    Cell[] cells = new Cell[values.length];
    for (int i = 0; i < values.length; i++) {
      cells[i] = cell(values[i]);
    }
    return cells;
  }

  public Chart.Axis axis(String label) {
    return new Chart.Axis(label, this, false);
  }

  /** The word for a value that is not finite. */
  public String nonFinite(double value) {
    if (Double.isNaN(value)) {
      return "n/a";
    }
    if (value < 0) {
      return "-infinite";
    }
    return equals(MONTHS) ? "never" : "infinite";
  }
}
