package gpurisk.engine.tally;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts by key, while they are being added to. Neighbouring keys share a page, which takes as many
 * bytes a key as its largest count needs. Most need one, where HdrHistogram's arrays take eight.
 */
final class PagedCounts {
  private static final int PAGE_BITS = 8;
  static final int PAGE = 1 << PAGE_BITS;

  private final Map<Integer, Page> pages = new HashMap<>();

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
    Integer[] numbers = pages.keySet().toArray(new Integer[0]);
    Arrays.sort(numbers);
    for (int number : numbers) {
      page(number << PAGE_BITS).appendTo(packed, number << PAGE_BITS);
    }
    return packed.build();
  }

  private Page page(int key) {
    return pages.computeIfAbsent(key >> PAGE_BITS, _ -> new Page());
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
