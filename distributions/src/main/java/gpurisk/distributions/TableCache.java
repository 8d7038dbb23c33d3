package gpurisk.distributions;

import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * The latest tables of standard gamma and beta shapes. A sweep compiles one scenario many times
 * over, and many inputs differ only in their range.
 */
final class TableCache {
  private static final int CAPACITY = 256;
  private static final SequencedMap<Key, ScoreTable> TABLES = new LinkedHashMap<>(16, 0.75f, true);

  private TableCache() {}

  /** Returns the table of {@code standard}, which must be determined by the two numbers. */
  static synchronized ScoreTable of(Distribution standard, double shape, double otherShape) {
    Key key = new Key(shape, otherShape);
    ScoreTable table = TABLES.get(key);
    if (table == null) {
      table = ScoreTable.of(standard);
      TABLES.put(key, table);
      if (TABLES.size() > CAPACITY) {
        TABLES.pollFirstEntry();
      }
    }
    return table;
  }

  /** The methods are written out because a record's own take tens of milliseconds to link. */
  private record Key(double shape, double otherShape) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && shape == key.shape && otherShape == key.otherShape;
    }

    @Override
    public int hashCode() {
      return 31 * Double.hashCode(shape) + Double.hashCode(otherShape);
    }
  }
}
