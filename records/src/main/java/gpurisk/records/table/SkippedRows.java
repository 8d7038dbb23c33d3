package gpurisk.records.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The account of every row that was not used, and why. */
public final class SkippedRows {
  /**
   * The rows left out for one reason.
   *
   * @param record whether they are records, rather than titles, blank rows or rows filtered out
   * @param example what the first held, or empty
   */
  public record Skip(String reason, long rows, int firstLine, String example, boolean record) {
    /** Returns a sentence for the user. */
    public String sentence() {
      return String.format(
          Locale.ROOT,
          "Skipped %,d %s: %s (%sline %d%s).",
          rows,
          rows == 1 ? "row" : "rows",
          reason,
          rows == 1 ? "" : "first at ",
          firstLine,
          example.isEmpty() ? "" : ": " + Cells.quote(example));
    }
  }

  static final String EMPTY = "empty";

  private final Map<String, Skip> byReason = new LinkedHashMap<>();

  /** Starts an account with nothing skipped. */
  public SkippedRows() {}

  /** Counts a record that could not be used. */
  public void record(String reason, int line, String example) {
    add(new Skip(reason, 1, line, example, true));
  }

  /** Counts rows that were never records, or that the user filtered out. */
  public void other(String reason, int line, long rows) {
    add(new Skip(reason, rows, line, "", false));
  }

  private void add(Skip skip) {
    byReason.merge(
        skip.reason(),
        skip,
        (a, b) ->
            new Skip(a.reason(), a.rows() + b.rows(), a.firstLine(), a.example(), a.record()));
  }

  /** Returns each reason, in the order of first occurrence. */
  public List<Skip> list() {
    return List.copyOf(byReason.values());
  }

  /** Returns how many records could not be used. */
  public long records() {
    return byReason.values().stream().filter(Skip::record).mapToLong(Skip::rows).sum();
  }

  /** Returns how many of those were lost, since a total only repeats the other records. */
  public long lost() {
    Skip totals = byReason.get(TotalRows.REASON);
    return records() - (totals == null ? 0 : totals.rows());
  }

  /** Tells whether an empty row came before some record. */
  public boolean hasEmpty() {
    return byReason.containsKey(EMPTY);
  }

  /** Returns a sentence for each reason why records could not be used. */
  public List<String> ofRecords() {
    return byReason.values().stream().filter(Skip::record).map(Skip::sentence).toList();
  }

  /** Returns the account as sentences to follow a refusal. */
  public String explanation() {
    return byReason.values().stream()
        .map(skip -> " " + skip.sentence())
        .collect(Collectors.joining());
  }
}
