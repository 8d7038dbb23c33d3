package gpurisk.records.quotes;

import gpurisk.problems.Parameter;
import gpurisk.records.quotes.Quote.Item;
import gpurisk.records.quotes.Subtotals.Line;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.Cells;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Collects the reasons why a quote's total may not be what the buyer will pay. */
final class QuoteWarnings {
  static final Pattern RECURRING =
      Pattern.compile("(?i).*(/ ?|per )(mo|month|yr|year|hr|hour)\\b.*");

  private static final String PERIODIC =
      "(.* )?(hourly|monthly|yearly|annual|per (hour|month|year))( .*)?";
  private static final String ADJUSTMENT = "(.* )?(discount|disc|rebate|rabatt|tax|vat)( .*)?";
  private static final Pattern OPTIONAL =
      Pattern.compile("(?i).*\\b(optional|alternat(e|ive)s?)\\b.*|options?\\b.*|.*\\(option\\b.*");
  private static final Pattern DEDUCTION =
      Pattern.compile("(?i)less\\b.*|.*\\b(discount|rebate|rabatt|credit|trade-in)\\b.*");
  private static final Pattern BILLED_AGAIN =
      Pattern.compile("(?i)monthly|quarterly|yearly|annual(ly)?|recurring|mrc|per (month|year)");

  private final RecordTable table;
  private final QuoteColumns columns;
  private final int vendor;
  private final List<String> warnings = new ArrayList<>();

  /** Warnings that a closing total settles, by agreeing with all the items. */
  private final List<String> doubts = new ArrayList<>();

  /** Doubts about items with no line total, which stand only if other items have one. */
  private final List<String> untotalled = new ArrayList<>();

  private final Map<String, String> vendorOfItem = new HashMap<>();
  private boolean anyTotalled;
  private boolean severalVendors;

  QuoteWarnings(RecordTable table, QuoteColumns columns) {
    this.table = table;
    this.columns = columns;
    vendor = table.first("(vendor|supplier|bidder)( name)?");
    warnings.addAll(table.warnings());
  }

  void add(String warning) {
    warnings.add(warning);
  }

  void add(Row row, String name, String warning) {
    add(Subtotals.at(row.line(), name) + " " + warning);
  }

  private void doubt(int line, String name, String doubt) {
    doubts.add(Subtotals.at(line, name) + " " + doubt);
  }

  void checkOptional(Row row, String name) {
    if (says(row, OPTIONAL)) {
      doubt(
          row.line(),
          name,
          "marks an option or an alternative, and the total counts every priced line."
              + " Remove those that you won't buy.");
    }
  }

  /** Notes a line that has a unit price, and neither a quantity nor a total. */
  void noQuantity(Row row, Line line) {
    if (!Cells.isMissing(row.cell(columns.quantity()))) {
      add(row, line.item().name(), "has a quantity that is not a number. It counts once.");
    } else if (!line.labelled() && line.item().cost(0.5) > 0) {
      doubt(row.line(), line.item().name(), "has a price but no quantity. It counts once.");
    }
  }

  /** Notes whether an item with a quantity and a unit price has a line total too. */
  void checkLineTotal(Item item, boolean totalled) {
    anyTotalled |= totalled;
    if (!totalled && item.cost(0.5) != 0) {
      untotalled.add(
          Subtotals.at(item.line(), item.name())
              + " has no total, unlike other lines, and counts in full. Remove it if it is not"
              + " charged for, or fill in its total.");
    }
  }

  /** Warns of an item whose words say that it may not simply add to the total. */
  void checkWords(Row row, Item item) {
    if (item.cost(0.5) > 0 && DEDUCTION.matcher(item.name()).matches()) {
      doubt(
          row.line(),
          item.name(),
          "is added to the total. If it should be taken off, give it a minus sign.");
    }
    if (says(row, BILLED_AGAIN)) {
      add(
          row,
          item.name(),
          "seems to be paid again and again, but counts once. Move it out of capex.");
    }
    String seller = row.cell(vendor);
    if (!severalVendors && !seller.equals(vendorOfItem.computeIfAbsent(item.name(), _ -> seller))) {
      severalVendors = true;
      doubt(
          row.line(),
          item.name(),
          "is quoted by several vendors, and the total adds them all. For one, give %s %s."
              .formatted(Parameter.WHERE, Cells.quote(table.label(vendor) + "=" + seller)));
    }
  }

  /**
   * Returns all the warnings, once every line is read.
   *
   * @param items those of the lines that are not subtotals
   */
  List<String> finish(List<Line> lines, List<Item> items) {
    if (anyTotalled) {
      doubts.addAll(untotalled);
    }
    Line last = lines.getLast();
    if (last.labelled()
        && !severalVendors
        && items.stream().map(Item::name).distinct().count() < items.size()
        && lines.stream().filter(Line::labelled).count() > 1) {
      doubt(
          last.item().line(),
          last.item().name(),
          "closes one of several sections that repeat items, and all are added. If they"
              + " are alternatives, keep one.");
    }
    if (items.contains(last.item()) || !Subtotals.allows(items, last.item().cost(0.5))) {
      warnings.addAll(doubts);
    }
    checkHeadings();
    return List.copyOf(warnings);
  }

  private void checkHeadings() {
    String headings = QuoteColumns.headings(table);
    if (Cells.words(headings)
            .matches(".*\\b(thousands?|millions?|000s?|[km] ?(usd|eur)|teur)\\b.*|.*万元.*")
        || headings.matches(".*(\\p{Sc}[kKM]|[kKM]\\p{Sc})(?!\\w).*")) {
      add(
          "A heading says that amounts are in thousands or millions. They are read as written: convert them with %s."
              .formatted(Parameter.SCALE));
    }
    int paid = columns.total() >= 0 ? columns.total() : columns.price();
    if (RECURRING.matcher(table.labelWithUnit(paid)).matches()
        || table.named(PERIODIC).contains(paid)) {
      add(
          "The column %s seems to be paid again and again, but capex is paid once."
              .formatted(Cells.quote(table.label(paid))));
    }
    for (int column : table.named(ADJUSTMENT)) {
      if (columns.total() < 0
          && column != columns.price()
          && table.heading().kinds().get(column) == CellKind.NUMBER) {
        add(
            "The column %s is not applied to the prices. If they are before it, add a column of line totals."
                .formatted(Cells.quote(table.label(column))));
      }
    }
  }

  private static boolean says(Row row, Pattern words) {
    return IntStream.range(0, row.size()).anyMatch(i -> words.matcher(row.cell(i)).matches());
  }
}
