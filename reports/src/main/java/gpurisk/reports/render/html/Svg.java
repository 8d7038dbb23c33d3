package gpurisk.reports.render.html;

import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import gpurisk.reports.render.common.UnicodeText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One drawing at one width, in pixels from its top left. Colours are in the style sheet. */
final class Svg {
  static final int WIDE = 720;
  static final int NARROW = 340;
  static final int LINE = 15;
  private static final int FONT = 12;

  /** Which part of a label stands at its x. */
  enum Anchor {
    START(""),
    MIDDLE(" text-anchor=\"middle\""),
    END(" text-anchor=\"end\"");

    private final String attribute;

    Anchor(String attribute) {
      this.attribute = attribute;
    }
  }

  private final int width;
  private final StringBuilder body = new StringBuilder();
  private final StringBuilder readings = new StringBuilder();

  Svg(int width) {
    this.width = width;
  }

  int width() {
    return width;
  }

  boolean isNarrow() {
    return width == NARROW;
  }

  void text(double x, double baseline, Anchor anchor, String style, String text) {
    body.append("<text x=\"").append(round(x)).append("\" y=\"").append(round(baseline));
    body.append('"').append(anchor.attribute);
    body.append(style.isEmpty() ? "" : " class=\"" + style + '"').append('>');
    body.append(escaped(HtmlText.words(UnicodeText.line(text)), null)).append("</text>");
  }

  void path(String style, CharSequence steps) {
    if (!steps.isEmpty()) {
      body.append("<path class=\"").append(style).append("\" d=\"").append(steps).append("\"/>");
    }
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    path(style, "M" + point(x1, y1) + "L" + point(x2, y2));
  }

  /**
   * Tells the script where each row (or column) of the chart's table is drawn, so that it can read
   * off the nearest. NaN is one that is not drawn.
   */
  void readings(String name, List<Double> places) {
    String list =
        places.stream().map(p -> p.isNaN() ? "" : round(p)).collect(Collectors.joining(","));
    readings.append(" data-").append(name).append("=\"").append(list).append('"');
  }

  String finish(double height, String description) {
    return "<svg class=\""
        + (isNarrow() ? "narrow" : "wide")
        + "\" role=\"img\" aria-label=\""
        + escaped(description, "aria-label")
        + "\" viewBox=\"0 0 "
        + (width + " " + round(height) + '"' + readings + '>' + body + "</svg>");
  }

  /** The steps of a rectangle, given two opposite corners. */
  static String box(double x1, double y1, double x2, double y2) {
    return "M" + point(x1, y1) + "H" + round(x2) + "V" + round(y2) + "H" + round(x1) + "z";
  }

  static String point(double x, double y) {
    return round(x) + " " + round(y);
  }

  static String round(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }

  /** A label's width in Helvetica or Arial, erring on the wide side. */
  static double measure(String text) {
    return UnicodeText.line(text).codePoints().map(Svg::hundredths).sum() * FONT / 100.0;
  }

  static double widest(List<String> texts) {
    return texts.stream().mapToDouble(Svg::measure).max().orElse(0);
  }

  /** Wraps a label, and ends it with an ellipsis if it needs more lines than it may have. */
  static List<String> wrap(String text, double room, int mostLines) {
    int hundredths = (int) Math.ceil(room * 100 / FONT);
    List<String> lines = UnicodeText.wrap(UnicodeText.line(text), hundredths, Svg::hundredths);
    if (lines.size() <= mostLines) {
      return lines;
    }
    List<String> kept = new ArrayList<>(lines.subList(0, mostLines));
    kept.add(
        UnicodeText.wrap(kept.removeLast(), hundredths - 100, Svg::hundredths).getFirst() + "…");
    return kept;
  }

  static String clip(String text, double room) {
    return wrap(text, room, 1).getFirst();
  }

  /** Text for an attribute's value or, with no attribute, for an element's content. */
  private static String escaped(String text, @Nullable String attribute) {
    StringOutput markup = new StringOutput(text.length());
    OwaspHtmlTemplateOutput out = HtmlText.escaping(markup);
    out.setContext("svg", attribute);
    out.writeUserContent(text);
    return markup.toString();
  }

  private static int hundredths(int c) {
    if (c > 127) {
      return UnicodeText.columns(c) == 2 || c >= 0x2000 ? 102 : 75;
    }
    if (" .,:;!|'()[]/ijltfrI".indexOf(c) >= 0) {
      return 33;
    }
    if ("mwMW@%".indexOf(c) >= 0) {
      return 95;
    }
    return Character.isUpperCase(c) ? 75 : 58;
  }
}
