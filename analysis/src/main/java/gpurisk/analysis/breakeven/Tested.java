package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Unit;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.Optional;

/**
 * The output behind the number that a condition tests.
 *
 * @param unit the number's
 */
record Tested(CompiledOutput output, Unit unit) {
  /** Returns nothing for a number that comes from no output, such as the recommended interval. */
  static Optional<Tested> in(CompiledScenario compiled, Condition condition) {
    String[] keys = condition.path().split("\\.", 3);
    String name = keys.length > 1 ? keys[1] : "";
    return switch (keys[0]) {
      case "outputs" -> compiled.output(name).map(output -> new Tested(output, output.unit()));
      case "payback" -> compiled.modelOutput("payback_month").map(o -> new Tested(o, Unit.SHARE));
      case "breakdown" ->
          Optional.ofNullable(compiled.breakdown().get(name))
              .map(
                  cost -> new Tested(new CompiledOutput(name, name, Unit.MONEY, cost), Unit.MONEY));
      default -> Optional.empty();
    };
  }
}
