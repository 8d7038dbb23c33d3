package gpurisk.engine.tally;

import java.util.Arrays;

/**
 * The buckets that hold something, lowest key first, at about a byte each. Each block of them keeps
 * the gaps between its keys, and its counts less the least, in as few bits as the largest needs
 * (frame-of-reference packing). A result may hold thousands of these.
 */
public final class PackedCounts {
  /** The most that all the counts may add up to. */
  static final long MOST = 1L << 50;

  private static final int BLOCK = 128;
  private static final int WIDTH_BITS = 6;
  private static final int WIDTH_MASK = (1 << WIDTH_BITS) - 1;

  /** For each block, a word with its least count and its two widths, and then its buckets. */
  private final long[] words;

  private final int[] starts;
  private final int[] firstKeys;

  /** For each block, the sum of the counts before it. */
  private final long[] before;

  private final int size;
  private final long total;

  private PackedCounts(Builder built) {
    int blocks = Math.ceilDiv(built.size, BLOCK);
    words = Arrays.copyOf(built.words, built.used + 2);
    starts = Arrays.copyOf(built.starts, blocks);
    firstKeys = Arrays.copyOf(built.firstKeys, blocks);
    before = Arrays.copyOf(built.before, blocks);
    size = built.size;
    total = built.total;
  }

  /** Returns how many buckets hold something. */
  public int size() {
    return size;
  }

  long total() {
    return total;
  }

  /** Returns a cursor that stands before the first bucket. */
  public Cursor cursor() {
    return new Cursor(0);
  }

  /** Returns a cursor on the bucket that holds a rank, from 1 to the total. */
  Cursor atRank(long rank) {
    int found = Arrays.binarySearch(before, rank - 1);
    Cursor cursor = new Cursor(found >= 0 ? found : -found - 2);
    boolean more = true;
    while (more && cursor.cumulative < rank) {
      more = cursor.next();
    }
    return cursor;
  }

  /** Returns the sum of the counts whose keys are at most this. */
  long upTo(int key) {
    int found = Arrays.binarySearch(firstKeys, key);
    if (found == -1) {
      return 0;
    }
    for (Cursor cursor = new Cursor(found >= 0 ? found : -found - 2); cursor.next(); ) {
      if (cursor.key > key) {
        return cursor.cumulative - cursor.count;
      }
    }
    return total;
  }

  /** Returns the sum of the counts from one key to another, with both. */
  long between(int low, int high) {
    return upTo(high) - upTo(low - 1);
  }

  PackedCounts plus(PackedCounts other) {
    Builder sum = new Builder();
    Cursor a = cursor();
    Cursor b = other.cursor();
    boolean moreA = a.next();
    boolean moreB = b.next();
    while (moreA || moreB) {
      boolean fromA = moreA && (!moreB || a.key <= b.key);
      boolean fromB = moreB && (!moreA || b.key <= a.key);
      sum.add(fromA ? a.key : b.key, (fromA ? a.count : 0) + (fromB ? b.count : 0));
      moreA = fromA ? a.next() : moreA;
      moreB = fromB ? b.next() : moreB;
    }
    return sum.build();
  }

  /** Goes through the buckets in order. */
  public final class Cursor {
    private int block;
    private int left;
    private int gapWidth;
    private int countWidth;
    private long least;
    private long bit;
    private int key;
    private long count;
    private long cumulative;

    private Cursor(int block) {
      this.block = block;
      cumulative = block == 0 ? 0 : before[block];
    }

    /** Moves to the next bucket, and tells whether there was one. */
    public boolean next() {
      if (left == 0 && !enterBlock()) {
        return false;
      }
      left--;
      key += gapWidth == 0 ? 1 : 1 + (int) read(gapWidth);
      count = countWidth == 0 ? least : least + read(countWidth);
      cumulative += count;
      return true;
    }

    private boolean enterBlock() {
      if (block == starts.length) {
        return false;
      }
      long header = words[starts[block]];
      least = header >>> (2 * WIDTH_BITS);
      gapWidth = (int) (header >>> WIDTH_BITS) & WIDTH_MASK;
      countWidth = (int) header & WIDTH_MASK;
      bit = (starts[block] + 1L) * Long.SIZE;
      key = firstKeys[block] - 1;
      left = Math.min(BLOCK, size - block * BLOCK);
      block++;
      return true;
    }

    public int key() {
      return key;
    }

    public long count() {
      return count;
    }

    /** Returns the sum of this bucket's count and all before it. */
    long cumulative() {
      return cumulative;
    }

    private long read(int width) {
      int word = (int) (bit >>> 6);
      long bits = (words[word] >>> bit) | (words[word + 1] << 1 << ~bit);
      bit += width;
      return bits & ((1L << width) - 1);
    }
  }

  /** Takes buckets in order. */
  public static final class Builder {
    private final int[] keys = new int[BLOCK];
    private final long[] counts = new long[BLOCK];
    private long[] words = new long[64];
    private int[] starts = new int[4];
    private int[] firstKeys = new int[4];
    private long[] before = new long[4];
    private int used;
    private int size;
    private long total;
    private long packedTotal;

    /**
     * Adds a bucket.
     *
     * @throws IllegalArgumentException if it is empty, out of order, or makes too many trials
     */
    public void add(int key, long count) {
      TallySnapshot.require(
          count > 0 && count <= MOST - total && (size == 0 || key > keys[(size - 1) % BLOCK]));
      append(key, count);
    }

    void append(int key, long count) {
      keys[size % BLOCK] = key;
      counts[size % BLOCK] = count;
      total += count;
      if (++size % BLOCK == 0) {
        pack(BLOCK);
      }
    }

    /** Returns the buckets. The builder must not be used again. */
    public PackedCounts build() {
      if (size % BLOCK != 0) {
        pack(size % BLOCK);
      }
      return new PackedCounts(this);
    }

    private void pack(int length) {
      long gaps = 0;
      long least = counts[0];
      long most = counts[0];
      for (int i = 1; i < length; i++) {
        gaps |= gap(i);
        least = Math.min(least, counts[i]);
        most = Math.max(most, counts[i]);
      }
      int gapWidth = Long.SIZE - Long.numberOfLeadingZeros(gaps);
      int countWidth = Long.SIZE - Long.numberOfLeadingZeros(most - least);
      int start = open(1 + Math.ceilDiv(length * (gapWidth + countWidth), Long.SIZE));
      words[start] = (least << (2 * WIDTH_BITS)) | ((long) gapWidth << WIDTH_BITS) | countWidth;
      long bit = (start + 1L) * Long.SIZE;
      int width = gapWidth + countWidth;
      // Many buckets fit in a word, and gathering them first saves a store and a load for each.
      long gathered = 0;
      int filled = 0;
      for (int i = 0; i < length; i++) {
        if (filled + width >= Long.SIZE) {
          write(bit, gathered);
          bit += filled;
          gathered = 0;
          filled = 0;
        }
        long gap = i == 0 ? 0 : gap(i);
        if (width < Long.SIZE) {
          gathered |= (gap | (counts[i] - least) << gapWidth) << filled;
          filled += width;
        } else {
          write(bit, gap);
          write(bit + gapWidth, counts[i] - least);
          bit += width;
        }
      }
      write(bit, gathered);
    }

    private long gap(int i) {
      return (long) keys[i] - keys[i - 1] - 1;
    }

    /** Lists a new block of so many words, and returns its first. */
    private int open(int length) {
      int block = (size - 1) / BLOCK;
      if (block == starts.length) {
        starts = Arrays.copyOf(starts, 2 * block);
        firstKeys = Arrays.copyOf(firstKeys, 2 * block);
        before = Arrays.copyOf(before, 2 * block);
      }
      starts[block] = used;
      firstKeys[block] = keys[0];
      before[block] = packedTotal;
      packedTotal = total;
      used += length;
      // Reading and writing touch the word after the one that they start in.
      if (used + 2 > words.length) {
        words = Arrays.copyOf(words, 2 * used + 2);
      }
      return starts[block];
    }

    private void write(long bit, long value) {
      int word = (int) (bit >>> 6);
      words[word] |= value << bit;
      words[word + 1] |= value >>> 1 >>> ~bit;
    }
  }
}
