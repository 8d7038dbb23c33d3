package gpurisk.records.quotes;

import gpurisk.problems.Code;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.NumberColumn;
import gpurisk.records.table.RecordTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which columns of a bill of materials say what. Each is -1 when the bill lacks it.
 *
 * @param price the price of one, or the low end of it
 * @param highPrice the high end, where a range takes two columns
 * @param total a line's total, or the low end of it
 */
record QuoteColumns(int name, int quantity, int price, int highPrice, int total, int highTotal) {
  private static final String QUANTITY = "(.* )?(qty|quantity|count|units|pcs|number of .*)( .*)?";
  private static final String PRICE = "(.* )?(price|each|rate|unit cost|cost per .*)( .*)?";
  private static final String TOTAL = "(.* )?((sub)?total|amount|ext|extended|sum)( .*)?";
  private static final String NET =
      "(.* )?(net|your|discounted|sale|quoted|customer)( unit)? (price|cost|total)("
          + " .*)?|(ext|extended|total|unit) net";
  private static final String HIGH = "(.* )?(high|max|maximum|upper)( .*)?";
  private static final String LOW = "(.* )?(low|min|minimum|lower)( .*)?";
  private static final String INDEX =
      "(line|item|pos|position|part|sku|id|no|nr)( (no|nr|number|id))?";
  private static final int MOST_SEARCHED = 12;

  static QuoteColumns of(RecordTable table) {
    List<Integer> numeric = new ArrayList<>(table.columns(CellKind.NUMBER));
    numeric.removeAll(table.named(INDEX));
    numeric.removeIf(i -> table.label(i).equals("#") || table.label(i).contains("%"));
    if (!among(table, numeric, NET).isEmpty()) {
      numeric.removeAll(table.named("(.* )?(list|msrp|rrp)( .*)?"));
    }
    int name = name(table);
    List<Integer> highs = among(table, numeric, HIGH);
    List<Integer> totals = among(table, numeric, TOTAL);
    List<Integer> prices = among(table, numeric, PRICE + "|(.* )?cost( .*)?|" + LOW + "|" + HIGH);
    List<Integer> quantities = among(table, numeric, QUANTITY);
    quantities.removeAll(prices);
    totals.removeAll(quantities);
    prices.removeAll(totals);
    int quantity = quantities.isEmpty() ? -1 : quantities.getFirst();
    int highPrice = takeHigh(prices, highs);
    int highTotal = takeHigh(totals, highs);
    if (highPrice < 0 && highTotal < 0) {
      QuoteColumns found = byArithmetic(table, name, numeric, quantity);
      if (found.total >= 0) {
        return found;
      }
    }
    int price = prices.isEmpty() ? -1 : prices.getFirst();
    int total = totals.isEmpty() ? -1 : totals.getFirst();
    if (numeric.size() == 1 && quantity < 0) {
      return new QuoteColumns(name, -1, -1, -1, numeric.getFirst(), -1);
    }
    if ((price < 0 && total < 0) || (highPrice < 0 && prices.size() > 1 && total < 0)) {
      return withoutHeadings(table, name, numeric);
    }
    if (total < 0
        && quantity >= 0
        && !table.named("(.* )?(unit|each|per|price|rate)( .*)?|" + LOW).contains(price)) {
      throw table
          .source()
          .refuse(
              Code.AMBIGUOUS_RECORDS,
              Cells.quote(table.label(price))
                  + " could be for one or for the whole line. Head it \"Unit price\" or"
                  + " \"Total\".");
    }
    return new QuoteColumns(name, quantity, price, highPrice, total, highTotal);
  }

  /** Returns all the headings with their units, as one text to search. */
  static String headings(RecordTable table) {
    return String.join(
        " ", IntStream.range(0, table.width()).mapToObj(table::labelWithUnit).toList());
  }

  private static List<Integer> among(RecordTable table, List<Integer> numeric, String pattern) {
    List<Integer> found = new ArrayList<>(table.named(pattern));
    found.retainAll(numeric);
    return found;
  }

  private static int takeHigh(List<Integer> columns, List<Integer> highs) {
    int high = columns.stream().filter(highs::contains).findFirst().orElse(-1);
    return columns.size() > 1 && columns.remove(Integer.valueOf(high)) ? high : -1;
  }

  /** The items' names are in the column so headed, or else in the one with the most to say. */
  private static int name(RecordTable table) {
    List<Integer> texts = table.columns(CellKind.TEXT);
    for (String heading : List.of("(item|component|product)( name)?|name", "(.* )?description")) {
      List<Integer> named = among(table, texts, heading);
      if (!named.isEmpty()) {
        return named.getFirst();
      }
    }
    Comparator<Integer> distinct =
        Comparator.comparingLong(
            i ->
                table.sample().stream()
                    .map(row -> row.cell(i))
                    .filter(cell -> !cell.isEmpty())
                    .distinct()
                    .count());
    return texts.stream()
        .max(distinct.thenComparingLong(i -> letters(table, i)))
        .orElseThrow(
            () ->
                table.lacks(table.sample().isEmpty() ? "row of items" : "column of items' names"));
  }

  private static long letters(RecordTable table, int column) {
    return table.sample().stream()
        .flatMapToInt(row -> row.cell(column).chars())
        .filter(Character::isLetter)
        .count();
  }

  /** Finds the three columns for which quantity times price gives the total on most rows. */
  private static QuoteColumns byArithmetic(
      RecordTable table, int name, List<Integer> numeric, int headed) {
    QuoteColumns best = new QuoteColumns(name, -1, -1, -1, -1, -1);
    List<Integer> columns = numeric.subList(0, Math.min(numeric.size(), MOST_SEARCHED));
    List<double[]> values = columns.stream().map(i -> values(table, i)).toList();
    double bestScore = 0;
    for (int q = 0; q < columns.size(); q++) {
      for (int p = 0; p < columns.size(); p++) {
        for (int t = 0; t < columns.size(); t++) {
          if (q == p || q == t || p == t || (headed >= 0 && columns.get(q) != headed)) {
            continue;
          }
          double agreeing = agreeing(values.get(q), values.get(p), values.get(t));
          double score = agreeing + (isCount(table, columns.get(q), columns.get(p)) ? 0.5 : 0);
          if (agreeing > 0 && score > bestScore) {
            bestScore = score;
            best = new QuoteColumns(name, columns.get(q), columns.get(p), -1, columns.get(t), -1);
          }
        }
      }
    }
    return best;
  }

  /**
   * Returns on how many rows the product holds, or 0 if that is under half of those with all three.
   */
  private static int agreeing(double[] quantity, double[] price, double[] total) {
    int complete = 0;
    int agreeing = 0;
    for (int i = 0; i < total.length; i++) {
      double gap = Math.abs(quantity[i] * price[i] - total[i]);
      complete += Double.isNaN(gap) ? 0 : 1;
      agreeing += gap <= 0.005 * Math.abs(total[i]) && total[i] != 0 ? 1 : 0;
    }
    return 2 * agreeing >= complete ? agreeing : 0;
  }

  /** Of two factors, the count is the one with whole numbers and no currency, else the smaller. */
  private static boolean isCount(RecordTable table, int column, int other) {
    boolean plain = isPlain(table, column);
    return plain == isPlain(table, other) ? size(table, column) <= size(table, other) : plain;
  }

  private static boolean isPlain(RecordTable table, int column) {
    return table.sample().stream()
        .noneMatch(row -> row.cell(column).matches(".*(\\p{Sc}|元|[.,]\\d\\d?(?!\\d)).*"));
  }

  private static double size(RecordTable table, int column) {
    double[] values = values(table, column);
    return IntStream.range(0, values.length)
        .filter(i -> values[i] > 0)
        .mapToDouble(i -> Math.log(values[i]))
        .average()
        .orElse(0);
  }

  private static double[] values(RecordTable table, int column) {
    NumberColumn numbers = new NumberColumn(table, column);
    return table.sample().stream()
        .map(numbers::readRange)
        .mapToDouble(ends -> ends.length == 0 ? Double.NaN : (ends[0] + ends[1]) / 2)
        .toArray();
  }

  /** With two columns there is no product to test: the second may be a price or a line's total. */
  private static QuoteColumns withoutHeadings(RecordTable table, int name, List<Integer> numeric) {
    if (numeric.size() == 2) {
      boolean countFirst = isCount(table, numeric.getFirst(), numeric.getLast());
      int count = countFirst ? numeric.getFirst() : numeric.getLast();
      int money = countFirst ? numeric.getLast() : numeric.getFirst();
      double[] counts = values(table, count);
      double[] amounts = values(table, money);
      double sum = 0;
      double products = 0;
      for (int i = 0; i < amounts.length; i++) {
        if (Double.isNaN(counts[i]) && sum != products && Quote.agree(amounts[i], sum)) {
          return new QuoteColumns(name, count, -1, -1, money, -1);
        }
        if (Double.isNaN(counts[i]) && Quote.agree(amounts[i], products)) {
          return new QuoteColumns(name, count, money, -1, -1, -1);
        }
        sum += Double.isNaN(amounts[i]) ? 0 : amounts[i];
        products +=
            Double.isNaN(amounts[i]) ? 0 : amounts[i] * (Double.isNaN(counts[i]) ? 1 : counts[i]);
      }
    }
    throw table
        .source()
        .refuse(
            Code.AMBIGUOUS_RECORDS,
            "neither the headings nor the arithmetic say which columns hold the prices. Head them"
                + " \"Quantity\", \"Unit price\" and \"Total\". "
                + table.listing());
  }
}
