package gpurisk.reports.render.html;

import gpurisk.reports.render.common.UnicodeText;
import java.util.regex.Pattern;

/** The only way by which a report's text reaches the page. */
final class HtmlText {
  /** A hyphen that stands for a minus: at the start of a word, and before an amount. */
  private static final Pattern MINUS =
      Pattern.compile("(?<![^\\s(])-(?=(?:\\p{Sc}|[A-Z]{3} )?\\d)");

  private HtmlText() {}

  /** Safe between tags and inside a quoted attribute. */
  static String escape(String text) {
    return UnicodeText.verbatim(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** Escaped, with true minus signs. */
  static String words(String text) {
    return escape(MINUS.matcher(text).replaceAll("−"));
  }

  /** An element around some words, or nothing if there are none. */
  static String element(String tag, String cssClass, String text) {
    String attribute = cssClass.isEmpty() ? "" : " class=\"" + cssClass + "\"";
    return text.isBlank() ? "" : "<" + tag + attribute + ">" + words(text) + "</" + tag + ">";
  }
}
