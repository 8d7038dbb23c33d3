package gpurisk.api;

import java.util.Locale;
import java.util.Optional;

/** The ways to write an {@link Answer}. */
public enum Format {
  /** For a terminal. */
  TEXT,
  /** The same, with a terminal's colours. */
  COLOURED_TEXT,
  /** Every figure, for programs. */
  JSON,
  /** The tables' figures, not rounded. */
  CSV,
  /** A document, with each chart as its table. */
  MARKDOWN,
  /** A page that needs no other file. */
  HTML,
  /** A workbook. */
  XLSX;

  /** Returns the format that a file's name, or a bare extension, asks for in any letter case. */
  public static Optional<Format> forFile(String name) {
    return Optional.ofNullable(
        switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
          case "txt", "text" -> TEXT;
          case "json" -> JSON;
          case "csv" -> CSV;
          case "md", "markdown" -> MARKDOWN;
          case "html", "htm" -> HTML;
          case "xlsx" -> XLSX;
          default -> null;
        });
  }
}
