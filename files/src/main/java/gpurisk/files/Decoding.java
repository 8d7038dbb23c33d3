package gpurisk.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Tells a text's encoding from its first 64 KB. */
public final class Decoding {
  private static final int HEAD_BYTES = 1 << 16;

  private Decoding() {}

  /**
   * Returns the stream's text without its byte-order mark. It knows UTF-8, UTF-16 and UTF-32 with
   * or without a mark, and the Windows code pages for Western languages, Cyrillic, Chinese and
   * Japanese. Closing the reader closes the stream.
   */
  public static Reader open(InputStream in) throws IOException {
    byte[] head = in.readNBytes(HEAD_BYTES);
    Charset charset = detect(head);
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), in);
    PushbackReader text = new PushbackReader(new InputStreamReader(whole, charset));
    int first = text.read();
    if (first >= 0 && first != 0xFEFF) {
      text.unread(first);
    }
    return text;
  }

  private static Charset detect(byte[] head) {
    Charset wide = wide(head);
    if (wide != null) {
      return wide;
    }
    if (starts(head, 0xEF, 0xBB, 0xBF) || decode(head, UTF_8) != null) {
      return UTF_8;
    }
    return codePage(head);
  }

  /** Without a mark, ASCII in a wide encoding shows as zero bytes at fixed places. */
  private static @Nullable Charset wide(byte[] head) {
    int[] zeros = new int[4];
    for (int i = 0; i < head.length; i++) {
      zeros[i & 3] += head[i] == 0 ? 1 : 0;
    }
    int most = head.length / 8;
    if (starts(head, 0xFF, 0xFE, 0, 0) || (zeros[2] > most && zeros[3] > most)) {
      return UTF_32LE;
    }
    if (starts(head, 0, 0, 0xFE, 0xFF) || (zeros[0] > most && zeros[1] > most)) {
      return UTF_32BE;
    }
    int few = head.length / 10;
    if (starts(head, 0xFE, 0xFF)) {
      return UTF_16BE;
    }
    if (starts(head, 0xFF, 0xFE) || zeros[1] + zeros[3] > few + 4 * (zeros[0] + zeros[2])) {
      return UTF_16LE;
    }
    return zeros[0] + zeros[2] > few + 4 * (zeros[1] + zeros[3]) ? UTF_16BE : null;
  }

  /** Accented Latin letters stand alone among ASCII; other scripts come in runs. */
  private static Charset codePage(byte[] head) {
    int high = 0;
    int inRuns = 0;
    for (int i = 0; i < head.length; i++) {
      if (head[i] < 0) {
        high++;
        boolean run = (i > 0 && head[i - 1] < 0) || (i + 1 < head.length && head[i + 1] < 0);
        inRuns += run ? 1 : 0;
      }
    }
    Charset japanese = Charset.forName("windows-31j");
    String asJapanese = decode(head, japanese);
    if (asJapanese != null
        && asJapanese.chars().filter(c -> c > 0x3040 && c < 0x3100).count() > 1) {
      return japanese;
    }
    if (inRuns >= 4 && 3 * inRuns >= 2 * high) {
      Charset chinese = Charset.forName("GB18030");
      return decode(head, chinese) != null ? chinese : Charset.forName("windows-1251");
    }
    return Charset.forName("windows-1252");
  }

  private static @Nullable String decode(byte[] head, Charset charset) {
    CharBuffer text = CharBuffer.allocate(head.length);
    boolean whole = head.length < HEAD_BYTES;
    boolean failed = charset.newDecoder().decode(ByteBuffer.wrap(head), text, whole).isError();
    return failed ? null : text.flip().toString();
  }

  private static boolean starts(byte[] head, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i >= head.length || head[i] != (byte) mark[i]) {
        return false;
      }
    }
    return true;
  }
}
