package gpurisk.models;

import gpurisk.engine.graph.Expr;
import java.util.List;

/** Things bought once, each with a cost or a price and a quantity. */
public final class LineItems {
  private LineItems() {}

  public static Section section(String path, String help, Range amounts, List<String> categories) {
    return Section.ofItems(
            path,
            help,
            Field.of("cost", Unit.MONEY, amounts, "The whole item's cost."),
            Field.of("unit_price", Unit.MONEY, amounts, "The price of one."),
            Field.of("quantity", Unit.NUMBER, Range.NOT_NEGATIVE, "How many, at the unit price.")
                .orElse("1"),
            Field.category(categories))
        .oneOf("cost", "unit_price")
        .needs("quantity", "unit_price", "a cost is already the whole amount");
  }

  public static Expr cost(Inputs in, String item) {
    return in.has(item + ".cost")
        ? in.get(item + ".cost")
        : in.get(item + ".unit_price").times(in.get(item + ".quantity"));
  }

  /** Lets formulas name each item's cost, however it was given. */
  public static void offerCosts(Inputs in, String section, Terms terms) {
    in.items(section)
        .forEach(item -> terms.given(item + ".cost", Unit.MONEY, () -> cost(in, item)));
  }
}
