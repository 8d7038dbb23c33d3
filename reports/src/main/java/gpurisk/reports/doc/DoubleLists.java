package gpurisk.reports.doc;

import java.util.List;

/** Takes callers' arrays into the model, which holds only immutable copies. */
final class DoubleLists {
  private DoubleLists() {}

  static List<Double> list(double[] values) {
    Double[] boxed = new Double[values.length];
    for (int i = 0; i < values.length; i++) {
      boxed[i] = values[i];
    }
    return List.of(boxed);
  }

  static void requireLength(String owner, int length, double[] values) {
    if (values.length != length) {
      throw new IllegalArgumentException(
          "'" + owner + "' needs " + length + " values, not " + values.length);
    }
  }
}
