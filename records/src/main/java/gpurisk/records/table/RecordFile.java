package gpurisk.records.table;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Place;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of records, and what the user has said about reading it.
 *
 * @param name what messages call the file
 * @param sheet a workbook's sheet by name or number, or null for the one that holds the table
 * @param where conditions of the form {@code KEY=VALUE}, all of which a row must meet
 * @param decimal the decimal mark, or null to tell it from the file
 * @param dates how to read 03/04/2026, or null to tell it from the file
 * @param encoding the text's encoding, or null to detect it
 */
public record RecordFile(
    Path file,
    String name,
    @Nullable String sheet,
    List<String> where,
    @Nullable Decimal decimal,
    @Nullable DateOrder dates,
    @Nullable Charset encoding) {

  /** The largest file that is read, and the most that a workbook may unpack to. */
  public static final long MAX_BYTES = 2_000_000_000L;

  /** What separates a number's whole part from its fraction. */
  public enum Decimal {
    POINT,
    COMMA
  }

  /** Which of day and month comes first in a date that ends with the year. */
  public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST
  }

  public RecordFile {
    where = List.copyOf(where);
  }

  /** Returns a file with nothing said about it. */
  public static RecordFile of(Path file) {
    return new RecordFile(file, file.toString(), null, List.of(), null, null, null);
  }

  /** Returns a refusal of the whole file. */
  public BadInput refuse(Code code, String message) {
    return new BadInput(code, name, message);
  }

  /** Returns a refusal of a cell. The line may be 0 and the column empty. */
  public BadInput refuse(Code code, int line, String column, String message) {
    return new BadInput(code, new Place(name, line, 0), column, message);
  }
}
