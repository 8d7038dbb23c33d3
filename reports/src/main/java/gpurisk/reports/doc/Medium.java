package gpurisk.reports.doc;

/** Where a report is read, which decides how much of it is shown. */
public enum Medium {
  /** The text format, which aims at one screen of 80 columns. */
  TERMINAL,
  /** HTML, xlsx, Markdown and CSV. */
  FULL
}
