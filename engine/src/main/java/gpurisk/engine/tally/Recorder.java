package gpurisk.engine.tally;

/**
 * One thread's way into a tally. It counts in bytes, which keeps twenty outputs in the processor's
 * cache, and takes the tally's lock only when a byte wraps round or a value is far out.
 */
public final class Recorder {
  /** Adding this rounds to a whole number and leaves it, plus {@code HALF}, in the low bits. */
  private static final double ROUNDER = 0x1.8p52 + Grid.HALF;

  private static final long ROUNDER_BITS = Double.doubleToRawLongBits(0x1.8p52);

  private final Tally tally;
  private final byte[] counts = new byte[2 * Grid.HALF];
  private final ExactSum sum = new ExactSum();
  private final ExactSum squares = new ExactSum();
  private long minusInfinities;
  private long infinities;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  public Recorder(Tally tally) {
    this.tally = tally;
  }

  /**
   * Adds one column of trials. Its moments are summed in order before they are added exactly, so
   * results repeat as long as trials are cut into columns at the same places.
   *
   * @return the index of the first value that is not a number, or -1
   */
  public int record(double[] values, int count) {
    double centre = tally.grid.centre;
    double perStep = 1 / tally.grid.step;
    double perUnit = 1 / tally.grid.unit;
    byte[] counts = this.counts;
    double first = 0;
    double second = 0;
    for (int i = 0; i < count; i++) {
      double value = values[i];
      double distance = value - centre;
      long bucket = Double.doubleToRawLongBits(distance * perStep + ROUNDER) - ROUNDER_BITS;
      if (bucket > 0 && bucket < 2 * Grid.HALF) {
        if (++counts[(int) bucket] == 0) {
          carry((int) bucket);
        }
      } else if (value == Double.POSITIVE_INFINITY) {
        infinities++;
        continue;
      } else if (value == Double.NEGATIVE_INFINITY) {
        minusInfinities++;
        continue;
      } else if (Double.isNaN(value)) {
        return i;
      } else {
        far(value);
      }
      if (value < min) {
        min = value;
      }
      if (value > max) {
        max = value;
      }
      double scaled = distance * perUnit;
      first += scaled;
      second += scaled * scaled;
    }
    sum.add(first);
    squares.add(second);
    return -1;
  }

  private void carry(int bucket) {
    synchronized (tally) {
      tally.addEven(bucket - Grid.HALF, 256);
    }
  }

  private void far(double value) {
    synchronized (tally) {
      tally.addFar(value);
    }
  }

  /** Hands everything to the tally. The recorder must not be used again. */
  public void finish() {
    synchronized (tally) {
      for (int bucket = 0; bucket < counts.length; bucket++) {
        if (counts[bucket] != 0) {
          tally.addEven(bucket - Grid.HALF, counts[bucket] & 0xff);
        }
      }
      tally.sum.add(sum);
      tally.squares.add(squares);
      tally.minusInfinities += minusInfinities;
      tally.infinities += infinities;
      tally.min = Math.min(tally.min, min + 0.0);
      tally.max = Math.max(tally.max, max + 0.0);
    }
  }
}
