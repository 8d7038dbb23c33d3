package gpurisk.reports.doc;

/** Where a report is read, which decides how much of it is shown. */
public enum Medium {
  /** The text format, which aims at one screen of 80 columns. */
  TERMINAL,
  /** HTML, xlsx, Markdown and CSV. */
  FULL,
  /** All of {@link #FULL}, and what suits only a workbook. */
  WORKBOOK,
  /** All of {@link #FULL}, and a primary table that only a program would want. */
  CSV;

  /** Tells whether it shows what was meant for this medium or another. */
  boolean shows(Medium meant) {
    return meant == this || (meant == FULL && this != TERMINAL);
  }
}
