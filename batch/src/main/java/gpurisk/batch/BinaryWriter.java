package gpurisk.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes the values that a stored body is made of. {@link BinaryReader} reads them. */
final class BinaryWriter {
  private final OutputStream out;
  private final byte[] bytes = new byte[1 << 16];
  private int size;
  private long written;

  private BinaryWriter(OutputStream out) {
    this.out = out;
  }

  /** Writes a body, and returns its length. */
  static long write(OutputStream out, Consumer<BinaryWriter> content) throws IOException {
    BinaryWriter writer = new BinaryWriter(out);
    try {
      content.accept(writer);
      writer.drain();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return writer.written;
  }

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

  private void put(long low) {
    if (size == bytes.length) {
      drain();
    }
    bytes[size++] = (byte) low;
  }

  private void drain() {
    try {
      out.write(bytes, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    written += size;
    size = 0;
  }
}
