package gpurisk.reports.doc;

/** A headline figure (or a word or two) under its label, with a line of small print. */
public record Tile(String label, Cell value, String note) {
  public static Tile of(String label, Cell value) {
    return new Tile(label, value, "");
  }

  public static Tile of(String label, Cell value, String note) {
    return new Tile(label, value, note);
  }
}
