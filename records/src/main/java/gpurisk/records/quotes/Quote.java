package gpurisk.records.quotes;

import gpurisk.records.table.RecordFile;
import gpurisk.records.table.SkippedRows;
import java.util.List;

/**
 * A vendor's bill of materials, with its subtotals checked and taken out.
 *
 * @param currency the sign or code beside the prices, or empty
 * @param warnings where the vendor's arithmetic doesn't hold, or a line was hard to place
 */
public record Quote(
    List<Item> items,
    String currency,
    SkippedRows skips,
    List<String> notes,
    List<String> warnings) {
  /**
   * One line of the bill.
   *
   * @param quantity NaN when the price is for the whole line
   * @param low the least that one costs
   * @param high the most, equal to {@code low} unless the price is a range
   */
  public record Item(int line, String name, double quantity, double low, double high) {
    /** Returns the line's cost at a point in its range, from 0 for the least to 1 for the most. */
    public double cost(double within) {
      return (Double.isNaN(quantity) ? 1 : quantity) * (low + within * (high - low));
    }
  }

  /** Reads a bill, or throws {@code BadInput}. */
  public static Quote read(RecordFile source) {
    return new QuoteReader(source).read();
  }

  /** Returns the bill's total at a point in the ranges, from 0 for the least to 1 for the most. */
  public double total(double within) {
    return sum(items, within);
  }

  static double sum(List<Item> items, double within) {
    return items.stream().mapToDouble(item -> item.cost(within)).sum();
  }

  /** Allows for each line's having been rounded. */
  static boolean agree(double stated, double computed) {
    return Math.abs(stated - computed) <= 0.05 + 1e-5 * Math.abs(stated);
  }
}
