package gpurisk.records.series;

import gpurisk.records.table.SkippedRows;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The numbers in one column or row of a file, in the file's order. The arrays are not copied.
 *
 * @param name the column's heading or the row's label
 * @param unit what the cells say beside their numbers, or empty
 * @param share whether the values were percentages, and are now shares
 * @param times each value's time as written, in seconds from 1970; empty when they have no dates
 * @param notes what else the user should know about the reading
 * @param warnings reasons to doubt that the values are all readings of one thing
 * @param scale what the values were multiplied by
 */
@SuppressWarnings(
    "ArrayRecordComponent") // Millions of values: boxing or copying them costs too much.
public record Series(
    String name,
    String unit,
    boolean share,
    double[] values,
    double[] times,
    SkippedRows skips,
    List<String> notes,
    List<String> warnings,
    double scale) {

  /** Makes a series in the file's own unit. */
  public Series(
      String name,
      String unit,
      boolean share,
      double[] values,
      double[] times,
      SkippedRows skips,
      List<String> notes,
      List<String> warnings) {
    this(name, unit, share, values, times, skips, notes, warnings, 1);
  }

  /** Tells whether each value has a time. */
  public boolean isDated() {
    return times.length > 0;
  }

  /** Returns the series in another unit. */
  public Series scaled(double factor) {
    if (factor == 1) {
      return this;
    }
    double[] scaled = DoubleStream.of(values).map(value -> value * factor).toArray();
    return new Series(
        name, "", share && factor < 1, scaled, times, skips, notes, warnings, scale * factor);
  }
}
