package gpurisk.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_32;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.ReaderFactory;
import org.mozilla.universalchardet.UnicodeBOMInputStream;

/** Turns bytes into text, in the encoding that juniversalchardet detects and with no BOM. */
public final class Decoding {
  /** For bytes that the library can't place, which are ASCII with control codes or not UTF-8. */
  private static final Charset DEFAULT = Charset.forName("windows-1252");

  private Decoding() {}

  /** Streams a file. Detection may read the whole of it first. */
  public static BufferedReader open(Path file) throws IOException {
    try {
      return ReaderFactory.createBufferedReader(file.toFile(), DEFAULT);
    } catch (UnsupportedCharsetException e) {
      throw unsupported(e);
    }
  }

  /** Streams a file whose encoding the user has named. */
  public static BufferedReader open(Path file, Charset encoding) throws IOException {
    // These two take their byte order from the BOM, and drop it themselves.
    boolean dropBom = !encoding.equals(UTF_16) && !encoding.equals(UTF_32);
    return new BufferedReader(
        new InputStreamReader(
            new UnicodeBOMInputStream(Files.newInputStream(file), dropBom), encoding));
  }

  public static String text(byte[] bytes) throws IOException {
    try (BufferedReader reader = ReaderFactory.createBufferedReader(bytes, DEFAULT)) {
      return reader.readAllAsString();
    } catch (UnsupportedCharsetException e) {
      throw unsupported(e);
    }
  }

  private static IOException unsupported(UnsupportedCharsetException e) {
    return new IOException(
        "its encoding seems to be "
            + e.getCharsetName()
            + ", which is not supported. Save it as UTF-8 with a byte-order mark.",
        e);
  }
}
