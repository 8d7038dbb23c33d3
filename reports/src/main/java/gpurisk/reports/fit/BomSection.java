package gpurisk.reports.fit;

import gpurisk.records.fit.BomFit;
import gpurisk.records.quotes.Quote;
import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.LinkedHashMap;
import java.util.Map;

/** Describes a bill of materials. */
final class BomSection {
  private BomSection() {}

  static void add(Section section, BomFit fit) {
    DisplayUnit money = money(fit.currency());
    Table items = Table.of("Items", "Item", "Category", "Quantity", "Cost at mid-range");
    Map<String, Double> categories = new LinkedHashMap<>();
    for (BomFit.Item item : fit.items()) {
      Quote.Item line = item.quoted();
      Cell quantity =
          Double.isNaN(line.quantity())
              ? Cell.blank()
              : DisplayUnit.NUMBER.cell(line.quantity()).exact();
      items.row(
          line.name(), Cell.text(item.category()), quantity, money.cell(line.cost(0.5)).exact());
      categories.merge(item.category(), line.cost(0.5), Double::sum);
    }
    items.total(
        "Total", Cell.blank(), Cell.blank(), money.cell(fit.total(0.5)).exact().at("fit.total"));
    Bars bars = Bars.horizontal("By category", "Category", "Cost", money.axis("Cost at mid-range"));
    categories.forEach(bars::bar);
    String range =
        fit.total(0) == fit.total(1)
            ? ""
            : " at mid-range, and " + money.range(fit.total(0), fit.total(1)) + " at the extremes";
    String count = fit.items().size() == 1 ? "One item comes" : fit.items().size() + " items come";
    section.add(
        Block.lead(count + " to " + money.format(fit.total(0.5)) + range + "."),
        items.primary(),
        bars);
  }

  private static DisplayUnit money(String currency) {
    if (currency.isEmpty()) {
      return DisplayUnit.NUMBER;
    }
    return currency.matches("[A-Z]{3}")
        ? DisplayUnit.money(currency)
        : new DisplayUnit(DisplayUnit.Kind.MONEY, currency, currency);
  }
}
