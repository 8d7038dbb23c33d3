package gpurisk.reports.doc;

import java.util.List;

/**
 * A box in which a reader types a budget and gets the chance of staying within it. Only HTML with
 * JavaScript shows it, so give the same facts in an S-curve too.
 */
public record BudgetLookup(String label, DisplayUnit unit, List<Double> chances, List<Double> costs)
    implements Block {

  /**
   * The chance is interpolated between the quantiles, so give a hundred or more. Outside them it is
   * stated as a bound.
   *
   * @param label the cost's name, such as "Total cost"
   * @param chances ascending, from 0 to 1
   * @param costs the quantile at each chance
   */
  public static BudgetLookup of(String label, DisplayUnit unit, double[] chances, double[] costs) {
    DoubleLists.requireLength(label, chances.length, costs);
    return new BudgetLookup(label, unit, DoubleLists.list(chances), DoubleLists.list(costs));
  }

  @Override
  public boolean isEmpty() {
    return costs.isEmpty() || !Double.isFinite(costs.getFirst());
  }
}
