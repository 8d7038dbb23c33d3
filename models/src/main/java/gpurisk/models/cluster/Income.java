package gpurisk.models.cluster;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.models.declare.Lazy;
import gpurisk.models.declare.ModelInputs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the work is worth: the rent that it avoids, or the revenue from selling it. */
final class Income {
  private final ModelInputs in;
  private final Dispatch dispatch;
  private final Lazy<FactoredSum> benefit = new Lazy<>(this::workAndItems);

  Income(ModelInputs in, Dispatch dispatch) {
    this.in = in;
    this.dispatch = dispatch;
  }

  /** Returns the path of the price of a GPU-hour, if the scenario has one. */
  static Optional<String> price(ModelInputs in) {
    return Stream.of("alternative", "revenue")
        .filter(in::has)
        .findFirst()
        .map(section -> section + ".price_per_gpu_hour");
  }

  /** Returns the price of a useful GPU-hour. */
  FactoredSum perUsefulHour() {
    FactoredSum price = FactoredSum.of(in.get(price(in).orElseThrow()));
    return in.has("alternative")
        ? price.times(in.get("alternative.efficiency").reciprocal())
        : price;
  }

  /** Returns the rent avoided, or the revenue. */
  FactoredSum ofServed() {
    return dispatch.useful().times(perUsefulHour());
  }

  /** Returns the rent still paid, or the sales lost. */
  FactoredSum ofUnserved() {
    return dispatch.unserved().times(perUsefulHour());
  }

  FactoredSum ofDemanded() {
    return dispatch.demanded().times(perUsefulHour());
  }

  /** Returns what these items of benefit bring in each month. */
  FactoredSum earned(List<String> items) {
    List<FactoredSum> amounts =
        items.stream().map(item -> FactoredSum.of(RunningCosts.perMonth(in, item))).toList();
    return FactoredSum.sum(in.graph(), amounts).times(FactoredSum.whole(dispatch.live()));
  }

  /** Returns all that each month brings in. */
  FactoredSum benefit() {
    return benefit.get();
  }

  private FactoredSum workAndItems() {
    return ofServed().plus(earned(in.items("benefits")));
  }
}
