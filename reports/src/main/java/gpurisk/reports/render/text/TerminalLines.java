package gpurisk.reports.render.text;

import gpurisk.reports.render.common.UnicodeText;

/** The lines written so far, and whether they may be coloured. */
final class TerminalLines {
  static final int WIDTH = 80;

  /** Styles that read on both dark and light terminals. */
  enum Ink {
    PLAIN(""),
    BOLD("1"),
    FAINT("2"),
    ACCENT("36"),
    WARNING("33");

    private final String code;

    Ink(String code) {
      this.code = code;
    }
  }

  private final StringBuilder text = new StringBuilder();
  private final boolean colour;

  TerminalLines(boolean colour) {
    this.colour = colour;
  }

  String paint(Ink ink, String words) {
    return colour && ink != Ink.PLAIN && !words.isBlank()
        ? "\u001b[" + ink.code + "m" + words + "\u001b[0m"
        : words;
  }

  /** Adds a line that is already clean and fits. */
  void line(String line) {
    text.append(line.stripTrailing()).append('\n');
  }

  void line(Ink ink, String line) {
    line(paint(ink, line.stripTrailing()));
  }

  /** Cleans and wraps a passage. An empty one adds nothing. */
  void passage(Ink ink, String words) {
    item(ink, "", words);
  }

  /** Likewise, hanging from a bullet. */
  void item(Ink ink, String bullet, String words) {
    if (words.isBlank()) {
      return;
    }
    String prefix = bullet;
    for (String line : UnicodeText.wrap(UnicodeText.line(words), WIDTH - bullet.length())) {
      line(ink, prefix + line);
      prefix = " ".repeat(bullet.length());
    }
  }

  /** Leaves one blank line, except at the top. */
  void gap() {
    int length = text.length();
    if (length > 1 && text.charAt(length - 2) != '\n') {
      text.append('\n');
    }
  }

  static String padRight(String words, int width) {
    return words + " ".repeat(Math.max(0, width - UnicodeText.width(words)));
  }

  static String padLeft(String words, int width) {
    return " ".repeat(Math.max(0, width - UnicodeText.width(words))) + words;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
