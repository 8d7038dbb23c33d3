package gpurisk.reports.render.sheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Repacks fastexcel's archive with the formulas, and without the two things in it that vary and
 * cannot be set: the time of writing, and the order of merged cells. Commons Compress reads it,
 * because ZipInputStream rejects its 64-bit size records.
 */
final class ReproducibleZip {
  private static final Pattern MERGE = Pattern.compile("<mergeCell [^>]*>");

  private ReproducibleZip() {}

  static byte[] repack(byte[] archive, WorkbookFormulas formulas) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile in =
            ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .get();
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipArchiveEntry part : Collections.list(in.getEntriesInPhysicalOrder())) {
        ZipEntry entry = new ZipEntry(part.getName());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        out.putNextEntry(entry);
        try (InputStream content = in.getInputStream(part)) {
          String xml = new String(content.readAllBytes(), StandardCharsets.UTF_8);
          out.write(settled(formulas.into(part.getName(), xml)));
        }
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] settled(String xml) {
    Iterator<String> merges =
        MERGE.matcher(xml).results().map(MatchResult::group).sorted().iterator();
    return MERGE
        .matcher(xml)
        .replaceAll(_ -> merges.next())
        .replaceFirst("<dcterms:created .*?</dcterms:created>", "")
        .getBytes(StandardCharsets.UTF_8);
  }
}
