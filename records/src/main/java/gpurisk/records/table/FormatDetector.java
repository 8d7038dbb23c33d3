package gpurisk.records.table;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a file's format from its content, since its extension is often wrong or absent. */
final class FormatDetector {
  private static final int HEAD_CHARACTERS = 200_000;
  private static final Pattern JSON =
      Pattern.compile(
          "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/){0,200}+"
              + "(?:\\{\\s*[\"'}/]|\\[\\s*(?:[\\[\\]{\"/]|null|NaN|-?[\\d.eE+-]+\\s*[,\\]]))");

  private FormatDetector() {}

  /**
   * @param wanted a column that the caller needs, which picks among a file's sheets or lists
   */
  static TableFormat of(RecordFile source, @Nullable String wanted) throws IOException {
    if (!Files.isRegularFile(source.file())) {
      throw source.refuse(
          Code.UNREADABLE_FILE,
          Files.exists(source.file()) ? "this is not an ordinary file" : "there is no such file");
    }
    if (Files.size(source.file()) > RecordFile.MAX_BYTES) {
      throw source.refuse(
          Code.LIMIT_EXCEEDED,
          "the file is over 2 GB, the limit for a data file. Export a shorter period or fewer"
              + " columns.");
    }
    String magic;
    try (InputStream in = Files.newInputStream(source.file())) {
      magic = HexFormat.of().formatHex(in.readNBytes(4));
    }
    if (magic.equals("504b0304")) {
      if (source.encoding() != null) {
        throw source.refuse(
            Code.NOT_APPLICABLE,
            Parameter.ENCODING + " is for text files, and this is a zip archive or a workbook");
      }
      return Workbook.of(source, wanted);
    }
    if (magic.equals("d0cf11e0")) {
      throw source.refuse(
          Code.INVALID_RECORDS,
          "this is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.");
    }
    if (magic.startsWith("1f8b") || magic.equals("28b52ffd") || magic.equals("fd377a58")) {
      throw source.refuse(Code.INVALID_RECORDS, "the file is compressed. Unpack it first.");
    }
    if (source.sheet() != null) {
      throw source.refuse(
          Code.NOT_APPLICABLE, Parameter.SHEET + " is for workbooks, and this file is not one");
    }
    String head = TextFile.head(TextFile.open(source), HEAD_CHARACTERS);
    if (head.isBlank()) {
      throw source.refuse(Code.INVALID_RECORDS, "the file is empty");
    }
    long controls = head.chars().filter(c -> c > 0 && c < '\t').count();
    if (head.startsWith("%PDF")
        || head.matches("(?is)\\s*<[!?h].*")
        || controls > head.length() / 100) {
      throw source.refuse(
          Code.INVALID_RECORDS, "this is not a table. Give CSV, TSV, .xlsx, JSON or JSON Lines.");
    }
    return JSON.matcher(head).lookingAt()
        ? JsonRecords.of(source, wanted)
        : new DelimitedText(source, Separator.of(head, source.decimal() != null));
  }
}
