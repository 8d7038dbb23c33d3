package gpurisk.reports.render.sheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Repacks fastexcel's archive without the two things in it that vary and cannot be set: the time of
 * writing, and the order of merged cells. The entries are walked here because ZipInputStream
 * rejects their 64-bit size records.
 */
final class ReproducibleZip {
  private static final int ENTRY_SIGNATURE = 0x04034b50;
  private static final int HEADER_BYTES = 30;
  private static final int SIZE_RECORD_BYTES = 24;
  private static final Pattern MERGE = Pattern.compile("<mergeCell [^>]*>");

  private ReproducibleZip() {}

  static byte[] repeatable(byte[] archive) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (int at = 0; in.getInt(at) == ENTRY_SIGNATURE; at = in.position() + SIZE_RECORD_BYTES) {
        int nameBytes = in.getShort(at + HEADER_BYTES - 4);
        int extraBytes = in.getShort(at + HEADER_BYTES - 2);
        String name = new String(archive, at + HEADER_BYTES, nameBytes, StandardCharsets.UTF_8);
        byte[] content = inflate(in.position(at + HEADER_BYTES + nameBytes + extraBytes));
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        out.putNextEntry(entry);
        out.write(settled(content));
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] settled(byte[] part) {
    String xml = new String(part, StandardCharsets.UTF_8);
    Iterator<String> merges =
        MERGE.matcher(xml).results().map(MatchResult::group).sorted().iterator();
    return MERGE
        .matcher(xml)
        .replaceAll(_ -> merges.next())
        .replaceFirst("<dcterms:created .*?</dcterms:created>", "")
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Reads one entry's content, and leaves the buffer just after it. */
  private static byte[] inflate(ByteBuffer in) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (Inflater inflater = new Inflater(true)) {
      inflater.setInput(in);
      byte[] chunk = new byte[8192];
      while (!inflater.finished() && !inflater.needsInput()) {
        content.write(chunk, 0, inflater.inflate(chunk));
      }
    } catch (DataFormatException e) {
      throw new IOException("The workbook could not be repacked", e);
    }
    return content.toByteArray();
  }
}
