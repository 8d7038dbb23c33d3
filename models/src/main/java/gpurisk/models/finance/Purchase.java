package gpurisk.models.finance;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import java.util.List;

/** An amount of capital paid in a month. */
public record Purchase(int month, Expr cost) {
  /** Returns each month's straight-line depreciation, which starts in the month after payment. */
  public static FactoredSum depreciation(List<Purchase> purchases, int life, Months months) {
    return FactoredSum.sum(
        months.graph(),
        purchases.stream().map(purchase -> purchase.writtenOff(life, months)).toList());
  }

  private FactoredSum writtenOff(int life, Months months) {
    Expr share =
        months
            .graph()
            .series(months.horizon(), m -> m > month && m <= month + life ? 1.0 / life : 0);
    return FactoredSum.of(cost).times(share);
  }
}
