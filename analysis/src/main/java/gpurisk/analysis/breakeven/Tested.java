package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.models.Output;
import gpurisk.models.Unit;
import gpurisk.scenarios.Plan;
import java.util.Optional;

/**
 * The output behind the number that a condition tests.
 *
 * @param unit the number's
 */
record Tested(Output output, Unit unit) {
  /** Returns nothing for a number that comes from no output, such as the recommended interval. */
  static Optional<Tested> in(Plan plan, Condition condition) {
    String[] keys = condition.path().split("\\.", 3);
    String name = keys.length > 1 ? keys[1] : "";
    return switch (keys[0]) {
      case "outputs" -> plan.output(name).map(output -> new Tested(output, output.unit()));
      case "payback" -> plan.modelOutput("payback_month").map(o -> new Tested(o, Unit.SHARE));
      case "breakdown" ->
          Optional.ofNullable(plan.breakdown().get(name))
              .map(cost -> new Tested(new Output(name, name, Unit.MONEY, cost), Unit.MONEY));
      default -> Optional.empty();
    };
  }
}
