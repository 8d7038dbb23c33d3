package gpurisk.engine.tally;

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

  private final @Nullable Page[] @Nullable [] shelves = new Page[SHELF][];

  void add(int key, long count) {
    page(key).add(key & (PAGE - 1), count);
  }

  /** Adds unsigned bytes to the keys from {@code firstKey}. Both must fill whole pages. */
  void addAll(int firstKey, byte[] counts) {
    byte[] empty = new byte[PAGE];
    for (int from = 0; from < counts.length; from += PAGE) {
      if (!Arrays.equals(counts, from, from + PAGE, empty, 0, PAGE)) {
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
      for (int i = 0; i < PAGE; i++) {
        int sum = (digits[i] & 0xff) + (counts[from + i] & 0xff);
        digits[i] = (byte) sum;
        if (sum > 0xff) {
          add(i + PAGE, 1);
        }
      }
    }

    void appendTo(PackedCounts.Builder packed, int firstKey) {
      for (int i = 0; i < PAGE; i++) {
        long count = digits[i] & 0xff;
        for (int at = i + PAGE, shift = Byte.SIZE; at < digits.length; at += PAGE) {
          count |= (digits[at] & 0xffL) << shift;
          shift += Byte.SIZE;
        }
        if (count != 0) {
          packed.append(firstKey + i, count);
        }
      }
    }
  }
}
