package gpurisk.analysis.sensitivity;

import gpurisk.analysis.trials.Estimate;
import gpurisk.engine.tally.Summary;

/** The moments of pairs (x, y). Callers scale both to about 1, and centre them where it matters. */
final class PairedMoments {
  private double count;
  private double x;
  private double y;
  private double xx;
  private double xy;
  private double yy;

  void add(double oneX, double oneY) {
    count++;
    x += oneX;
    y += oneY;
    xx += oneX * oneX;
    xy += oneX * oneY;
    yy += oneY * oneY;
  }

  void add(PairedMoments other) {
    count += other.count;
    x += other.x;
    y += other.y;
    xx += other.xx;
    xy += other.xy;
    yy += other.yy;
  }

  /** Returns the mean of x. */
  Estimate meanOfX() {
    return new Estimate(
        x / count, Summary.Z95 * Math.sqrt(Math.max(xx - x * x / count, 0)) / count);
  }

  /** Returns how many equal values of x, which is never negative, would be as reliable as these. */
  double effectiveCount() {
    return xx == 0 ? 0 : x * x / xx;
  }

  /** Returns the mean of y over that of x, as a share, with its error by the delta method. */
  Estimate share() {
    if (x == 0) {
      return new Estimate(0, 1);
    }
    double ratio = y / x;
    double residual = Math.max(yy - 2 * ratio * xy + ratio * ratio * xx, 0);
    return new Estimate(Math.clamp(ratio, 0, 1), Summary.Z95 * Math.sqrt(residual) / x);
  }

  /**
   * Returns the mean of y, less the part of its sampling error that x shares.
   *
   * @param errorOfX how well a longer run knows that the mean of x is 0
   */
  Estimate meanGivenCentred(double errorOfX) {
    double spread = xx - x * x / count;
    double together = xy - x * y / count;
    double slope = spread > 1e-9 * count ? together / spread : 0;
    double residual = Math.max(yy - y * y / count - slope * together, 0);
    return new Estimate(
        (y - slope * x) / count,
        Math.hypot(Summary.Z95 * Math.sqrt(residual) / count, slope * errorOfX));
  }
}
