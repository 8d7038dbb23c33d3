package gpurisk.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Writes the values that a stored body is made of. {@link BinaryReader} reads them. */
final class BinaryWriter {
  private byte[] bytes = new byte[1 << 12];
  private int size;

  /** Writes seven bits a byte, lowest first, so a small number takes one. */
  void whole(long value) {
    for (; (value & ~0x7fL) != 0; value >>>= 7) {
      put(value | 0x80);
    }
    put(value);
  }

  void truth(boolean value) {
    whole(value ? 1 : 0);
  }

  void number(double value) {
    long bits = Double.doubleToLongBits(value);
    for (int shift = 56; shift >= 0; shift -= 8) {
      put(bits >>> shift);
    }
  }

  void numbers(double[] values) {
    whole(values.length);
    Arrays.stream(values).forEach(this::number);
  }

  void blob(byte[] values) {
    whole(values.length);
    for (byte value : values) {
      put(value);
    }
  }

  void text(String value) {
    blob(value.getBytes(UTF_8));
  }

  <T> void list(Collection<T> items, BiConsumer<BinaryWriter, T> writer) {
    whole(items.size());
    items.forEach(item -> writer.accept(this, item));
  }

  <K, V> void map(
      Map<K, V> map, BiConsumer<BinaryWriter, K> key, BiConsumer<BinaryWriter, V> value) {
    list(
        map.entrySet(),
        (_, entry) -> {
          key.accept(this, entry.getKey());
          value.accept(this, entry.getValue());
        });
  }

  <T> void optional(Optional<T> item, BiConsumer<BinaryWriter, T> writer) {
    list(item.stream().toList(), writer);
  }

  byte[] bytes() {
    return Arrays.copyOf(bytes, size);
  }

  private void put(long low) {
    if (size == bytes.length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(2L * size, Integer.MAX_VALUE));
    }
    bytes[size++] = (byte) low;
  }
}
