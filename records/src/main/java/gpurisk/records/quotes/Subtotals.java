package gpurisk.records.quotes;

import gpurisk.records.quotes.Quote.Item;
import gpurisk.records.table.Cells;
import gpurisk.records.table.SkippedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Tells a bill's items from the rows that sum them up, by their labels or their arithmetic. */
final class Subtotals {
  /**
   * A row with an amount.
   *
   * @param bare whether it has an amount and nothing to multiply, as every subtotal does
   * @param labelled whether its words call it a total
   */
  record Line(Item item, boolean bare, boolean labelled) {}

  private final List<Line> lines;
  private final SkippedRows skips;
  private final QuoteWarnings warnings;
  private final List<Item> items = new ArrayList<>();

  /** Where in {@code items} each total so far left off. */
  private final List<Integer> sections = new ArrayList<>(List.of(0));

  Subtotals(List<Line> lines, SkippedRows skips, QuoteWarnings warnings) {
    this.lines = lines;
    this.skips = skips;
    this.warnings = warnings;
  }

  List<Item> items() {
    // When the last line is the sum of all the others, any other sum among them is a coincidence.
    List<Item> unlabelled =
        lines.stream()
            .limit(Math.max(0, lines.size() - 1))
            .filter(line -> !line.labelled)
            .map(Line::item)
            .toList();
    boolean allItems = unlabelled.size() > 1 && equals(unlabelled, lines.getLast().item.cost(0.5));
    boolean anyProducts = lines.stream().anyMatch(line -> !line.bare);
    List<Item> doubtful = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      boolean last = i == lines.size() - 1;
      int summed = line.labelled || (line.bare && (last || !allItems)) ? summed(i) : 0;
      if (summed > 0) {
        skips.record("a total, which agrees with its items", line.item.line(), line.item.name());
        sections.add(items.size());
        if (last && summed == items.size() && !doubtful.isEmpty()) {
          doubtful.clear();
        } else if (!line.labelled && (summed == 1 || (!anyProducts && summed == 2))) {
          doubtful.add(line.item);
        }
      } else {
        unmatched(line, last);
      }
    }
    doubtful.forEach(
        item ->
            warnings.add(
                at(item.line(), item.name())
                    + " is taken for a total, only because the lines beside it add up to it. If it"
                    + " is an item, give it a quantity and a unit price."));
    return List.copyOf(items);
  }

  /** Returns how many items a line is the sum of, or 0. */
  private int summed(int index) {
    Line line = lines.get(index);
    double stated = line.item.cost(0.5);
    boolean afterProduct = index > 0 && !lines.get(index - 1).bare;
    for (int from : sections) {
      List<Item> part = items.subList(from, items.size());
      boolean sums =
          line.labelled
              ? allows(part, stated)
              : (part.size() > 1 || afterProduct) && equals(part, stated);
      if (sums && !part.isEmpty()) {
        return part.size();
      }
    }
    // Some vendors put a section's total on its first line.
    List<Item> below = new ArrayList<>();
    for (int i = index + 1; i < lines.size() && !lines.get(i).labelled; i++) {
      below.add(lines.get(i).item);
      if ((below.size() > 1 || !lines.get(i).bare || line.labelled) && equals(below, stated)) {
        return below.size();
      }
    }
    return 0;
  }

  private void unmatched(Line line, boolean last) {
    Item item = line.item;
    double stated = item.cost(0.5);
    double all = Quote.sum(items, 0.5);
    boolean closes = last && line.bare && items.size() > 1;
    if (!line.labelled && !(closes && Math.abs(stated - all) < 0.05 * all)) {
      if (closes && stated >= all) {
        warnings.add(
            at(item.line(), item.name())
                + " counts as an item, though it is more than all the others. Remove it if it is a"
                + " total.");
      }
      items.add(item);
      return;
    }
    double part = Quote.sum(items.subList(sections.getLast(), items.size()), 0.5);
    skips.record("a total, which does not agree with its items", item.line(), item.name());
    warnings.add(
        "%s is taken for a total. It says %s, but its items come to %s."
            .formatted(
                at(item.line(), item.name()),
                money(stated),
                money(Math.abs(stated - part) < Math.abs(stated - all) ? part : all)));
    sections.add(items.size());
  }

  private static boolean equals(List<Item> items, double stated) {
    return !items.isEmpty()
        && stated != 0
        && IntStream.rangeClosed(0, 2)
            .anyMatch(half -> Quote.agree(stated, Quote.sum(items, half / 2.0)));
  }

  /** A price shown to the cent may have been multiplied before it was rounded. */
  static boolean allows(List<Item> items, double stated) {
    double slack =
        0.5
            + items.stream()
                .mapToDouble(item -> item.quantity() > 0 ? 0.005 * item.quantity() : 0)
                .sum();
    return equals(items, stated)
        || (stated >= Quote.sum(items, 0) - slack && stated <= Quote.sum(items, 1) + slack);
  }

  static String at(int line, String name) {
    return "Line " + line + ", " + Cells.quote(name) + ",";
  }

  static String money(double amount) {
    return String.format(Locale.ROOT, amount == Math.rint(amount) ? "%,.0f" : "%,.2f", amount);
  }
}
