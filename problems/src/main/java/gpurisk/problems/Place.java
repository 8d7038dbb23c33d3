package gpurisk.problems;

/**
 * Where something was written.
 *
 * @param source a file's name as the user gave it, or a {@link Parameter}
 * @param line from 1, or 0 when the source has no lines or the whole of it is meant
 * @param column from 1, or 0 when the whole line is meant
 */
public record Place(String source, int line, int column) {
  /** The place of what was written nowhere. */
  public static final Place NONE = of("");

  /** Returns the whole of a source. */
  public static Place of(String source) {
    return new Place(source, 0, 0);
  }

  /** Returns the place {@code characters} further along the line. */
  public Place plus(int characters) {
    return column == 0 ? this : new Place(source, line, column + characters);
  }

  @Override
  public String toString() {
    return source + (line == 0 ? "" : ":" + line + (column == 0 ? "" : ":" + column));
  }
}
