package gpurisk.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads what a {@link BinaryWriter} wrote. No length is believed beyond the bytes that are left,
 * and all that can't be right is an {@link IllegalArgumentException}.
 */
final class BinaryReader {
  private final byte[] bytes;
  private final int format;
  private int at;

  BinaryReader(byte[] bytes, int format) {
    this.bytes = bytes;
    this.format = format;
  }

  /** Returns the format that the bytes were written in. */
  int format() {
    return format;
  }

  static void require(boolean right, String otherwise) {
    if (!right) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  boolean isSpent() {
    return at == bytes.length;
  }

  long whole() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      require(shift < Long.SIZE, "a number is too long");
      int next = next();
      value |= (long) (next & 0x7f) << shift;
      if (next < 0x80) {
        return value;
      }
    }
  }

  long whole(long least, long most) {
    long value = whole();
    require(value >= least && value <= most, "a number is out of range");
    return value;
  }

  int small(int least, int most) {
    return (int) whole(least, most);
  }

  /** Reads how many items follow, of which each takes at least so many bytes. */
  int size(int bytesEach) {
    long size = whole();
    require(size >= 0 && size <= (bytes.length - at) / bytesEach, "a list is too long");
    return (int) size;
  }

  boolean truth() {
    return whole(0, 1) == 1;
  }

  double number() {
    long bits = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      bits = bits << 8 | next();
    }
    return Double.longBitsToDouble(bits);
  }

  double[] numbers() {
    double[] values = new double[size(Double.BYTES)];
    Arrays.setAll(values, _ -> number());
    return values;
  }

  byte[] blob() {
    int size = size(1);
    at += size;
    return Arrays.copyOfRange(bytes, at - size, at);
  }

  String text() {
    return new String(blob(), UTF_8);
  }

  <T> List<T> list(Function<BinaryReader, T> reader) {
    List<T> items = new ArrayList<>();
    for (int left = size(1); left > 0; left--) {
      items.add(reader.apply(this));
    }
    return List.copyOf(items);
  }

  <K, V> Map<K, V> map(Function<BinaryReader, K> key, Function<BinaryReader, V> value) {
    Map<K, V> map = new LinkedHashMap<>();
    for (int left = size(1); left > 0; left--) {
      require(map.put(key.apply(this), value.apply(this)) == null, "a key is repeated");
    }
    return map;
  }

  <T> Optional<T> optional(Function<BinaryReader, T> reader) {
    return truth() ? Optional.of(reader.apply(this)) : Optional.empty();
  }

  private int next() {
    require(at < bytes.length, "it ends too soon");
    return bytes[at++] & 0xff;
  }
}
