package gpurisk.engine.tally;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts by key, while they are being added to. Neighbouring keys share a page, which takes as many
 * bytes a key as its largest count needs. Most need one, where HdrHistogram's arrays take eight.
 */
final class PagedCounts {
  private static final int PAGE_BITS = 8;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int SHELF_BITS = 9;
  private static final int SHELF = 1 << SHELF_BITS;

  /** The shelves reach from this key to as far above zero, which is beyond any double's key. */
  private static final int LEAST_KEY = -SHELF * SHELF * PAGE / 2;

  private static final byte[] EMPTY = new byte[PAGE];
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final @Nullable Page[] @Nullable [] shelves = new Page[SHELF][];

  void add(int key, long count) {
    page(key).add(key & (PAGE - 1), count);
  }

  /** Adds unsigned bytes to the keys from {@code firstKey}. Both must fill whole pages. */
  void addAll(int firstKey, byte[] counts) {

    for (int from = 0; from < counts.length; from += PAGE) {
      if (!Arrays.equals(counts, from, from + PAGE, EMPTY, 0, PAGE)) {
        page(firstKey + from).addAll(counts, from);
      }
    }
  }

  void addAll(PackedCounts counts) {
    for (PackedCounts.Cursor bucket = counts.cursor(); bucket.next(); ) {
      add(bucket.key(), bucket.count());
    }
  }

  PackedCounts packed() {
    PackedCounts.Builder packed = new PackedCounts.Builder();
    for (int i = 0; i < SHELF; i++) {
      @Nullable Page[] shelf = shelves[i];
      for (int j = 0; shelf != null && j < SHELF; j++) {
        Page page = shelf[j];
        if (page != null) {
          page.appendTo(packed, LEAST_KEY + (i * SHELF + j) * PAGE);
        }
      }
    }
    return packed.build();
  }

  private Page page(int key) {
    int number = (key - LEAST_KEY) >> PAGE_BITS;
    @Nullable Page[] shelf = shelves[number >> SHELF_BITS];
    if (shelf == null) {
      shelf = new Page[SHELF];
      shelves[number >> SHELF_BITS] = shelf;
    }
    Page page = shelf[number & (SHELF - 1)];
    if (page == null) {
      page = new Page();
      shelf[number & (SHELF - 1)] = page;
    }
    return page;
  }

  private static final class Page {
    /** The lowest byte of each count, then the next byte of each, and so on. */
    private byte[] digits = new byte[PAGE];

    void add(int index, long count) {
      long carry = count;
      for (int at = index; carry != 0; at += PAGE) {
        if (at >= digits.length) {
          digits = Arrays.copyOf(digits, digits.length + PAGE);
        }
        carry += digits[at] & 0xff;
        digits[at] = (byte) carry;
        carry >>>= Byte.SIZE;
      }
    }

    void addAll(byte[] counts, int from) {
      if (Arrays.equals(digits, EMPTY)) {
        System.arraycopy(counts, from, digits, 0, PAGE);
        return;
      }
      for (int i = 0; i < PAGE; i++) {
        int sum = (digits[i] & 0xff) + (counts[from + i] & 0xff);
        digits[i] = (byte) sum;
        if (sum > 0xff) {
          add(i + PAGE, 1);
        }
      }
    }

    void appendTo(PackedCounts.Builder packed, int firstKey) {
      for (int from = 0; from < PAGE; from += Long.SIZE) {
        for (long left = used(from); left != 0; left &= left - 1) {
          int i = from + Long.numberOfTrailingZeros(left);
          long count = digits[i] & 0xff;
          for (int at = i + PAGE, shift = Byte.SIZE; at < digits.length; at += PAGE) {
            count |= (digits[at] & 0xffL) << shift;
            shift += Byte.SIZE;
          }
          packed.append(firstKey + i, count);
        }
      }
    }

    /**
     * Returns a bit for each of 64 counts that is not 0. After a short run, a branch on each would
     * often be mispredicted.
     */
    private long used(int from) {
      long bits = 0;
      for (int at = from; at < digits.length; at += PAGE) {
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
          long word = (long) WORDS.get(digits, at + i);
          long tops =
              (((word & 0x7f7f7f7f7f7f7f7fL) + 0x7f7f7f7f7f7f7f7fL) | word) & 0x8080808080808080L;
          bits |= ((tops * 0x0002040810204081L) >>> 56) << i;
        }
      }
      return bits;
    }
  }
}
