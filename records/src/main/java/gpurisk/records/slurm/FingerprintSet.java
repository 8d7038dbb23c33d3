package gpurisk.records.slurm;

/**
 * Remembers which records have been seen, in 8 bytes a slot where a {@code HashSet} of their keys
 * would take over 100. Two of a million records share a fingerprint about once in 40 million files.
 */
final class FingerprintSet {
  private static final int MOST_SLOTS = 1 << 23;

  private long[] slots = new long[1 << 10];
  private int size;

  static long of(String key, double time) {
    long hash = mix(Double.doubleToLongBits(time));
    for (int i = 0; i < key.length(); i++) {
      hash = mix(hash ^ key.charAt(i));
    }
    return hash == 0 ? 1 : hash;
  }

  /** Returns false when the fingerprint was seen before. Once full, it remembers no more. */
  boolean add(long fingerprint) {
    int slot = find(fingerprint);
    if (slots[slot] != 0) {
      return false;
    }
    if (!isFull()) {
      slots[slot] = fingerprint;
      if (++size > slots.length / 2 && slots.length < MOST_SLOTS) {
        grow();
      }
    }
    return true;
  }

  boolean isFull() {
    return size >= MOST_SLOTS / 4 * 3;
  }

  private int find(long fingerprint) {
    int slot = (int) fingerprint & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] != fingerprint) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long fingerprint : old) {
      if (fingerprint != 0) {
        slots[find(fingerprint)] = fingerprint;
      }
    }
  }

  private static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
