package gpurisk.records.fit;

import gpurisk.records.quotes.Quote;
import gpurisk.records.table.RecordFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A bill of materials as {@code capex} items.
 *
 * @param currency the sign or code beside the prices, or empty
 */
public record BomFit(List<Item> items, String currency, String yaml, Basis basis) implements Fit {
  /**
   * One item.
   *
   * @param key its name in the scenario
   * @param category guessed from its name
   */
  public record Item(String key, String category, Quote.Item quoted) {}

  /** In order, since a "storage server" is storage and a "server rack" a facility. */
  private static final List<Map.Entry<String, Pattern>> CATEGORIES =
      List.of(
          category("maintenance", "warranty|support|maintenance|spares?"),
          category("software", "software|licen[cs]es?"),
          category("servers", "[dhm]gx|gpu (servers?|nodes?|boards?)|compute"),
          category(
              "networking",
              "switch(es)?|infiniband|ethernet|transceivers?|optics|cabl\\w+|network\\w*|nics?|firewalls?"),
          category("storage", "storage|ssds?|nvme|disks?"),
          category("facility", "racks?|pdus?|ups|cooling|cdus?"),
          category("servers", "gpus?|servers?|nodes?|cpus?|[abh][123]00s?"));

  /**
   * Reads a bill.
   *
   * @param scale what every price is multiplied by
   */
  public static BomFit of(RecordFile source, double scale) {
    Quote quote = Quote.read(source);
    YamlSnippet yaml = new YamlSnippet(Basis.name(source), null).line(0, "capex:");
    List<Item> items = new ArrayList<>();
    for (Quote.Item line : quote.items()) {
      Quote.Item scaled =
          new Quote.Item(
              line.line(), line.name(), line.quantity(), scale * line.low(), scale * line.high());
      Item item = new Item(yaml.name(line.name(), "item"), categoryOf(line.name()), scaled);
      items.add(item);
      write(yaml, item);
    }
    List<String> notes = new ArrayList<>(quote.notes());
    List<String> warnings = new ArrayList<>(quote.warnings());
    if (quote.total(0) != quote.total(1)) {
      notes.add(
          "Each price range is uniform and independent of the others. If the prices will move"
              + " together, the total is less certain than that.");
    }
    notes.add(
        "Categories are guessed from the items' names. They change the breakdown, not the total.");
    String currency = scale == 1 ? quote.currency() : "";
    if (!currency.matches("|\\$|US\\$|USD")) {
      warnings.add(
          "The prices are in "
              + currency
              + ", and nothing is converted. Set the scenario's currency to match.");
    }
    return new BomFit(
        List.copyOf(items),
        currency,
        yaml.toString(),
        new Basis(Basis.name(source), quote.skips(), notes, warnings));
  }

  /** Returns the total at a point in the ranges, from 0 for the least to 1 for the most. */
  public double total(double within) {
    return items.stream().mapToDouble(item -> item.quoted().cost(within)).sum();
  }

  private static void write(YamlSnippet yaml, Item item) {
    Quote.Item line = item.quoted();
    // A rebate may be written as a negative quantity, which a scenario refuses.
    double sign = line.quantity() < 0 ? -1 : 1;
    String low = FormulaWriter.exact(Math.min(sign * line.low(), sign * line.high()));
    String high = FormulaWriter.exact(Math.max(sign * line.low(), sign * line.high()));
    boolean whole = Double.isNaN(line.quantity());
    yaml.line(1, item.key() + ":").line(2, "category: " + item.category());
    if (!whole) {
      yaml.line(2, "quantity: " + FormulaWriter.exact(sign * line.quantity()));
    }
    yaml.field(
        2,
        whole ? "cost" : "unit_price",
        low.equals(high) ? low : "uniform(" + low + ", " + high + ")",
        line.name().isEmpty() ? "Line " + line.line() : line.name());
  }

  private static String categoryOf(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return CATEGORIES.stream()
        .filter(category -> category.getValue().matcher(lower).find())
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse("other");
  }

  private static Map.Entry<String, Pattern> category(String name, String words) {
    return Map.entry(name, Pattern.compile("\\b(" + words + ")\\b"));
  }
}
