package gpurisk.records.table;

import gpurisk.records.table.Quote.Item;
import gpurisk.records.table.Subtotals.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a table into a {@link Quote}. */
final class QuoteReader {

  /** A scenario holds 10,000 fields and 2,000 uncertain inputs. */
  private static final int MOST_LINES = 2000;

  private static final Pattern RECURRING =
      Pattern.compile("(?i).*(/ ?|per )(mo|month|yr|year|hr|hour)\\b.*");

  private static final String PERIODIC =
      "(.* )?(hourly|monthly|yearly|annual|per (hour|month|year))( .*)?";
  private static final String ADJUSTMENT = "(.* )?(discount|disc|rebate|rabatt|tax|vat)( .*)?";

  private static final Pattern FREE =
      Pattern.compile("(?i)included|incl\\.?|free|no charge|n/c|foc|waived");
  private static final Pattern OPTIONAL =
      Pattern.compile("(?i).*\\b(optional|alternat(e|ive)s?)\\b.*|options?\\b.*|.*\\(option\\b.*");
  private static final Pattern DEDUCTION =
      Pattern.compile("(?i)less\\b.*|.*\\b(discount|rebate|rabatt|credit|trade-in)\\b.*");
  private static final Pattern BILLED_AGAIN =
      Pattern.compile("(?i)monthly|quarterly|yearly|annual(ly)?|recurring|mrc|per (month|year)");

  private final RecordTable table;
  private final QuoteColumns columns;
  private final Map<Integer, NumberColumn> numbers = new HashMap<>();
  private final Skips skips = new Skips();
  private final List<String> warnings = new ArrayList<>();

  /** Warnings that a closing total settles, by agreeing with all the items. */
  private final List<String> doubts = new ArrayList<>();

  private final Map<String, String> vendorOfItem = new HashMap<>();
  private final int vendor;
  private boolean compared;

  /** Doubts about items with no line total, which stand only if other items have one. */
  private final List<String> untotalled = new ArrayList<>();

  private boolean anyTotalled;
  private final List<Line> lines = new ArrayList<>();

  QuoteReader(RecordFile source) {
    table = RecordTable.open(source, null);
    columns = QuoteColumns.of(table);
    warnings.addAll(table.warnings());
    vendor = table.first("(vendor|supplier|bidder)( name)?");
  }

  Quote read() {
    table.forEach(skips, this::take);
    List<Item> items = new Subtotals(lines, skips, warnings).items();
    if (items.isEmpty()) {
      throw table.source().refuse("no row has an item with a price." + skips.explanation());
    }
    if (anyTotalled) {
      doubts.addAll(untotalled);
    }
    Line last = lines.getLast();
    if (last.labelled()
        && !compared
        && items.stream().map(Item::name).distinct().count() < items.size()
        && lines.stream().filter(Line::labelled).count() > 1) {
      doubts.add(
          Subtotals.at(last.item().line(), last.item().name())
              + " closes one of several sections that repeat items, and all are added. If they"
              + " are alternatives, keep one.");
    }
    if (items.contains(last.item()) || !Subtotals.allows(items, last.item().cost(0.5))) {
      warnings.addAll(doubts);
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
    int paid = columns.total() >= 0 ? columns.total() : columns.price();
    if (RECURRING.matcher(table.labelWithUnit(paid)).matches()
        || table.named(PERIODIC).contains(paid)) {
      warnings.add(
          "The column "
              + Text.quote(table.label(paid))
              + " seems to be paid again and again, but capex is paid once.");
    }
    if (columns.total() < 0) {
      table.named(ADJUSTMENT).stream()
          .filter(i -> i != columns.price() && table.heading().kinds().get(i) == Kind.NUMBER)
          .forEach(
              i ->
                  warnings.add(
                      "The column "
                          + Text.quote(table.label(i))
                          + " is not applied to the prices. If they are before it, add a column of"
                          + " line totals."));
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
    if (price.length > 0 && FREE.matcher(row.cell(columns.total())).matches()) {
      skips.record("not charged for", row.line(), name);
      return;
    }
    if (says(row, OPTIONAL) && (written.isEmpty() || price.length + total.length > 0)) {
      doubts.add(
          Subtotals.at(row.line(), name)
              + " marks an option or an alternative, and the total counts every priced line."
              + " Remove those that you won't buy.");
    }
    if (RECURRING.matcher(written).matches() || (price.length == 0 && total.length == 0)) {
      skips.record("no price to pay once", row.line(), name);
      if (quantity.length > 0 || !written.isEmpty()) {
        warnings.add(
            Subtotals.at(row.line(), name)
                + " has no price to pay once, so the total leaves it out.");
      }
      return;
    }
    double count = quantity.length == 0 ? Double.NaN : (quantity[0] + quantity[1]) / 2;
    if (quantity.length > 0 && quantity[0] != quantity[1]) {
      warnings.add(
          Subtotals.at(row.line(), name) + " has a range for its quantity. The middle is used.");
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
        && !Subtotals.allows(List.of(item), (total[0] + total[1]) / 2)) {
      warnings.add(
          "%s comes to %s, but its total says %s. The total is used."
              .formatted(
                  Subtotals.at(row.line(), name),
                  Subtotals.money(item.cost(0.5)),
                  Subtotals.money((total[0] + total[1]) / 2)));
      item = new Item(row.line(), name, Double.NaN, total[0], total[1]);
    }
    if (columns.quantity() >= 0 && quantity.length == 0 && total.length == 0) {
      String at = Subtotals.at(row.line(), name);
      if (!Text.isMissing(row.cell(columns.quantity()))) {
        warnings.add(at + " has a quantity that is not a number. It counts once.");
      } else if (!labelled && item.cost(0.5) > 0) {
        doubts.add(at + " has a price but no quantity. It counts once.");
      }
    }
    if (!labelled) {
      question(row, item);
      anyTotalled |= multiplies && total.length > 0;
      if (multiplies && total.length == 0 && item.cost(0.5) != 0) {
        untotalled.add(
            Subtotals.at(row.line(), name)
                + " has no total, unlike other lines, and counts in full. Remove it if it is not"
                + " charged for, or fill in its total.");
      }
    }
    lines.add(
        new Line(item, !multiplies && (quantity.length == 0 || columns.price() >= 0), labelled));
  }

  /** Warns of an item whose words say that it may not simply add to the total. */
  private void question(Row row, Item item) {
    String at = Subtotals.at(row.line(), item.name());
    if (item.cost(0.5) > 0 && DEDUCTION.matcher(item.name()).matches()) {
      doubts.add(at + " is added to the total. If it should be taken off, give it a minus sign.");
    }
    if (says(row, BILLED_AGAIN)) {
      warnings.add(
          at + " seems to be paid again and again, but counts once. Move it out of capex.");
    }
    String seller = row.cell(vendor);
    if (!compared && !seller.equals(vendorOfItem.computeIfAbsent(item.name(), _ -> seller))) {
      compared = true;
      doubts.add(
          at
              + " is quoted by several vendors, and the total adds them all. For one, give --where "
              + Text.quote(table.label(vendor) + "=" + seller)
              + ".");
    }
  }

  private static boolean says(Row row, Pattern words) {
    return IntStream.range(0, row.size()).anyMatch(i -> words.matcher(row.cell(i)).matches());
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
    if (column < 0 || row.cell(column).matches(".*%\\)?")) {
      return new double[0];
    }
    if (column != columns.quantity() && Amount.hasLooseMultiple(row.cell(column))) {
      throw table
          .source()
          .refuse(
              row.line(),
              table.label(column),
              Text.quote(row.cell(column))
                  + " may be in thousands or millions. Write it in full, or as 250k or 1.2M.");
    }
    double[] ends =
        numbers
            .computeIfAbsent(
                column,
                i ->
                    i == columns.quantity()
                        ? new NumberColumn(table, i)
                        : NumberColumn.ofMoney(table, i))
            .readRange(row);
    double[] high = range(row, highColumn, -1);
    if (ends.length == 0 || high.length == 0) {
      return ends.length == 0 ? high : ends;
    }
    return new double[] {Math.min(ends[0], high[0]), Math.max(ends[1], high[1])};
  }
}
