package gpurisk.scenarios.text;

import gpurisk.problems.Place;
import java.util.List;

/**
 * Where a value's characters were written. YAML folds lines and drops escapes, so an offset into
 * the value is not always a distance along its first line.
 *
 * @param jumps in order, each character that does not stand right after the one before it
 */
public record SourceMap(Place start, List<Jump> jumps) {
  public record Jump(int offset, Place place) {}

  /** Returns the layout of a value that stands on one line, just as it reads. */
  public static SourceMap of(Place start) {
    return new SourceMap(start, List.of());
  }

  public Place at(int offset) {
    for (Jump jump : jumps.reversed()) {
      if (jump.offset <= offset) {
        return jump.place.plus(offset - jump.offset);
      }
    }
    return start.plus(offset);
  }
}
