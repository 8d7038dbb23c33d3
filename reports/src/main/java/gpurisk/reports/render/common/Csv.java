package gpurisk.reports.render.common;

import java.util.regex.Pattern;

/** Writes one CSV field. Numbers go through {@link RawNumber} instead. */
public final class Csv {
  private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[-=+@].*", Pattern.DOTALL);
  private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  private Csv() {}

  /**
   * Text as a field, quoted as RFC 4180 asks. What a spreadsheet would take for a formula gets an
   * apostrophe in front. Semicolons and tabs are quoted too, as some spreadsheets split on them.
   */
  public static String text(String text) {
    String field = UnicodeText.verbatim(text);
    if (FORMULA.matcher(field).matches() && !NEGATIVE_NUMBER.matcher(field).matches()) {
      field = "'" + field;
    }
    // Jackson CSV does not quote a semicolon, and quotes a tab only if it quotes every space.
    boolean quoted = field.chars().anyMatch(c -> ",;\"\n\t".indexOf(c) >= 0);
    return quoted ? '"' + field.replace("\"", "\"\"") + '"' : field;
  }
}
