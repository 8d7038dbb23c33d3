package gpurisk.scenarios.records;

import gpurisk.scenarios.records.Quote.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a table into a {@link Quote}. */
final class QuoteReader {
  /**
   * A row with an amount.
   *
   * @param bare whether it has an amount and nothing to multiply, as every subtotal does
   * @param labelled whether its words call it a total
   */
  private record Line(Item item, boolean bare, boolean labelled) {}

  /** A scenario holds 10,000 fields and 2,000 uncertain inputs. */
  private static final int MOST_LINES = 2000;

  private static final Pattern RECURRING =
      Pattern.compile("(?i).*(/ ?|per )(mo|month|yr|year|hr|hour)\\b.*");

  private final Table table;
  private final QuoteColumns columns;
  private final Map<Integer, NumberColumn> numbers = new HashMap<>();
  private final Skips skips = new Skips();
  private final List<String> warnings = new ArrayList<>();
  private final List<Line> lines = new ArrayList<>();

  QuoteReader(Source source) {
    table = Table.open(source, null);
    columns = QuoteColumns.of(table);
  }

  Quote read() {
    table.forEach(skips, this::take);
    List<Item> items = withoutTotals();
    if (items.isEmpty()) {
      throw table.source().refuse("no row has an item with a price." + skips.explanation());
    }
    List<String> currencies =
        numbers.values().stream()
            .map(NumberColumn::currency)
            .filter(sign -> !sign.isEmpty())
            .sorted()
            .toList();
    String headings =
        String.join(" ", IntStream.range(0, table.width()).mapToObj(table::labelWithUnit).toList());
    String currency = currencies.isEmpty() ? Amount.currencyIn(headings) : currencies.getFirst();
    if (Text.words(headings)
            .matches(".*\\b(thousands?|millions?|000s?|[km] ?(usd|eur)|teur)\\b.*|.*万元.*")
        || headings.matches(".*(\\p{Sc}[kKM]|[kKM]\\p{Sc})(?!\\w).*")) {
      warnings.add(
          "A heading says that amounts are in thousands or millions. They are read as written:"
              + " convert them with --scale.");
    }
    return new Quote(items, currency, skips, table.notes(), List.copyOf(warnings));
  }

  private void take(Row row) {
    if (!table.isAligned(row, skips)) {
      warnings.add(
          "Line "
              + row.line()
              + " is left out of the total: its cells don't line up with the headings.");
      return;
    }
    if (lines.size() == MOST_LINES) {
      throw table
          .source()
          .refuse(
              "the bill has over 2,000 lines, more than a scenario holds. Narrow it with --where.");
    }
    String name = row.cell(columns.name()).isEmpty() ? words(row) : row.cell(columns.name());
    double[] quantity = range(row, columns.quantity(), -1);
    double[] price = range(row, columns.price(), columns.highPrice());
    double[] total = range(row, columns.total(), columns.highTotal());
    String written = (row.cell(columns.price()) + " " + row.cell(columns.total())).trim();
    if (RECURRING.matcher(written).matches() || (price.length == 0 && total.length == 0)) {
      skips.record("no price to pay once", row.line(), name);
      if (quantity.length > 0 || !written.isEmpty()) {
        warnings.add(
            at(row.line(), name) + " has no price to pay once, so the total leaves it out.");
      }
      return;
    }
    double count = quantity.length == 0 ? Double.NaN : (quantity[0] + quantity[1]) / 2;
    if (quantity.length > 0 && quantity[0] != quantity[1]) {
      warnings.add(at(row.line(), name) + " has a range for its quantity. The middle is used.");
    }
    boolean multiplies = price.length > 0 && quantity.length > 0;
    boolean labelled =
        Totals.isSum(name) || Totals.isSum(words(row)) || (!multiplies && Totals.mentionsSum(name));
    double[] ends = multiplies || total.length == 0 ? price : total;
    Item item = new Item(row.line(), name, multiplies ? count : Double.NaN, ends[0], ends[1]);
    if (multiplies && labelled && total.length > 0) {
      item = new Item(row.line(), name, Double.NaN, total[0], total[1]);
    } else if (multiplies
        && total.length > 0
        && !allows(List.of(item), (total[0] + total[1]) / 2)) {
      warnings.add(
          "%s comes to %s, but its total says %s. The total is used."
              .formatted(
                  at(row.line(), name), money(item.cost(0.5)), money((total[0] + total[1]) / 2)));
      item = new Item(row.line(), name, Double.NaN, total[0], total[1]);
    }
    if (quantity.length == 0
        && total.length == 0
        && !Text.isMissing(row.cell(columns.quantity()))) {
      warnings.add(at(row.line(), name) + " has a quantity that is not a number. It counts once.");
    }

    lines.add(
        new Line(item, !multiplies && (quantity.length == 0 || columns.price() >= 0), labelled));
  }

  /** Returns the first words on a row, wherever they are: totals are labelled in odd columns. */
  private static String words(Row row) {
    return IntStream.range(0, row.size())
        .mapToObj(row::cell)
        .filter(cell -> Kind.of(cell) == Kind.TEXT)
        .findFirst()
        .orElse("");
  }

  private double[] range(Row row, int column, int highColumn) {
    // "10%" beside a tax or a discount is neither a count nor a price.
    if (column < 0 || row.cell(column).endsWith("%")) {
      return new double[0];
    }
    double[] ends = numbers.computeIfAbsent(column, i -> new NumberColumn(table, i)).readRange(row);
    double[] high = range(row, highColumn, -1);
    if (ends.length == 0 || high.length == 0) {
      return ends.length == 0 ? high : ends;
    }
    return new double[] {Math.min(ends[0], high[0]), Math.max(ends[1], high[1])};
  }

  private List<Item> withoutTotals() {
    List<Item> items = new ArrayList<>();
    List<Integer> sections = new ArrayList<>(List.of(0));
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Item item = line.item();
      double stated = item.cost(0.5);
      boolean afterProduct = i > 0 && !lines.get(i - 1).bare();
      boolean sums =
          (line.bare() || line.labelled())
              && (sections.stream()
                      .map(from -> items.subList(from, items.size()))
                      .anyMatch(
                          part ->
                              line.labelled()
                                  ? allows(part, stated)
                                  : (part.size() > 1 || afterProduct) && equals(part, stated))
                  || headsWhatFollows(i));
      double all = Quote.sum(items, 0.5);
      boolean nearlyAll =
          line.bare()
              && i == lines.size() - 1
              && items.size() > 1
              && Math.abs(stated - all) < 0.05 * all;
      if (sums) {
        skips.record("a total, which agrees with its items", item.line(), item.name());
      } else if (line.labelled() || nearlyAll) {
        skips.record("a total, which does not agree with its items", item.line(), item.name());
        double part = Quote.sum(items.subList(sections.getLast(), items.size()), 0.5);
        warnings.add(
            "%s is taken for a total. It says %s, but its items come to %s."
                .formatted(
                    at(item.line(), item.name()),
                    money(stated),
                    money(Math.abs(stated - part) < Math.abs(stated - all) ? part : all)));
      } else {
        if (line.bare() && items.size() > 1 && stated >= all && i == lines.size() - 1) {
          warnings.add(
              at(item.line(), item.name())
                  + " counts as an item, though it is more than all the others. Remove it if it is"
                  + " a total.");
        }
        items.add(item);
        continue;
      }
      sections.add(items.size());
    }
    return List.copyOf(items);
  }

  /** Some vendors put a section's total on its first line, or the bill's at the top. */
  private boolean headsWhatFollows(int head) {
    List<Item> below = new ArrayList<>();
    for (int i = head + 1; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (line.labelled()) {
        return false;
      }
      below.add(line.item());
      boolean enough = below.size() > 1 || !line.bare() || lines.get(head).labelled();
      if (enough && equals(below, lines.get(head).item().cost(0.5))) {
        return true;
      }
    }
    return false;
  }

  private static boolean equals(List<Item> items, double stated) {
    return !items.isEmpty()
        && stated != 0
        && IntStream.rangeClosed(0, 2)
            .anyMatch(half -> Quote.agree(stated, Quote.sum(items, half / 2.0)));
  }

  /** A price shown to the cent may have been multiplied before it was rounded. */
  private static boolean allows(List<Item> items, double stated) {
    double slack =
        0.5
            + items.stream()
                .mapToDouble(item -> item.quantity() > 0 ? 0.005 * item.quantity() : 0)
                .sum();
    return equals(items, stated)
        || (stated >= Quote.sum(items, 0) - slack && stated <= Quote.sum(items, 1) + slack);
  }

  private static String at(int line, String name) {
    return "Line " + line + ", " + Text.quote(name) + ",";
  }

  private static String money(double amount) {
    return String.format(Locale.ROOT, amount == Math.rint(amount) ? "%,.0f" : "%,.2f", amount);
  }
}
