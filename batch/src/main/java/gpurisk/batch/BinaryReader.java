package gpurisk.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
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
final class BinaryReader implements Closeable {
  private final InputStream in;
  private final byte[] bytes = new byte[1 << 16];
  private final int format;
  private int at;
  private int filled;
  private int unread;

  /** Reads a body that is said to be so long, as it is unpacked. */
  BinaryReader(InputStream in, int length, int format) {
    this.in = in;
    this.format = format;
    unread = length;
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
    return unread == 0 && at == filled && !fill();
  }

  @Override
  public void close() throws IOException {
    in.close();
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
    require(size >= 0 && size <= unread / bytesEach, "a list is too long");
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
    byte[] blob = new byte[size(1)];
    for (int i = 0; i < blob.length; i++) {
      blob[i] = (byte) next();
    }
    return blob;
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
    require(unread > 0 && (at < filled || fill()), "it ends too soon");
    unread--;
    return bytes[at++] & 0xff;
  }

  private boolean fill() {
    try {
      at = 0;
      filled = in.readNBytes(bytes, 0, bytes.length);
      return filled > 0;
    } catch (IOException e) {
      throw new IllegalArgumentException("it can't be unpacked", e);
    }
  }
}
