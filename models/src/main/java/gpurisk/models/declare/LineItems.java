package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;
import java.util.List;

/** Things bought once, each with a cost or a price and a quantity. */
public final class LineItems {
  private LineItems() {}

  public static FieldSection section(
      String path, String help, ValueRange amounts, List<String> categories) {
    return FieldSection.ofItems(
            path,
            help,
            Field.of("cost", Unit.MONEY, amounts, "The whole item's cost."),
            Field.of("unit_price", Unit.MONEY, amounts, "The price of one."),
            Field.of(
                    "quantity",
                    Unit.NUMBER,
                    ValueRange.NOT_NEGATIVE,
                    "How many, at the unit price.")
                .orElse("1"),
            Field.category(categories))
        .oneOf("cost", "unit_price")
        .needs("quantity", "unit_price", "a cost is already the whole amount");
  }

  public static Expr cost(ModelInputs in, String item) {
    return in.has(item + ".cost")
        ? in.get(item + ".cost")
        : in.get(item + ".unit_price").times(in.get(item + ".quantity"));
  }

  /** Lets formulas name each item's cost, however it was given. */
  public static void offerCosts(ModelInputs in, String section, ModelTerms terms) {
    in.items(section)
        .forEach(item -> terms.given(item + ".cost", Unit.MONEY, () -> cost(in, item)));
  }
}
