package gpurisk.engine.sample;

/** Arithmetic on arrays, in place where a library's vectors would copy them. */
final class Vectors {
  private Vectors() {}

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  static double length(double[] a) {
    return Math.sqrt(dot(a, a));
  }

  /** Returns a copy of this length, or of none if it has none. */
  static double[] scaled(double[] a, double length) {
    double[] copy = new double[a.length];
    double own = length(a);
    addMultiple(copy, own > 0 ? length / own : 0, a, a.length);
    return copy;
  }

  static void addMultiple(double[] sum, double factor, double[] term, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += factor * term[i];
    }
  }
}
