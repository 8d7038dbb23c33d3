package gpurisk.records.table;

import gpurisk.files.Decoding;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;

/** Opens a file of records as text, without the code fence that comes along from a README. */
final class TextFile {
  private static final int LONGEST_FENCED = 10_000_000;

  private TextFile() {}

  static Reader open(RecordFile source) throws IOException {
    if (Files.size(source.file()) < LONGEST_FENCED && head(decoded(source), 3).equals("```")) {
      return new StringReader(head(decoded(source), LONGEST_FENCED).replaceAll("(?m)^```\\w*", ""));
    }
    return decoded(source);
  }

  private static Reader decoded(RecordFile source) throws IOException {
    return source.encoding() == null
        ? Decoding.open(source.file())
        : Decoding.open(source.file(), source.encoding());
  }

  /** Returns at least the first {@code length} characters, if there are so many, and closes. */
  static String head(Reader reader, int length) throws IOException {
    try (reader) {
      StringBuilder head = new StringBuilder();
      char[] buffer = new char[Math.min(length, 8192)];
      for (int read = 0; read >= 0 && head.length() < length; ) {
        read = reader.read(buffer);
        head.append(buffer, 0, Math.max(read, 0));
      }
      return head.toString();
    }
  }
}
