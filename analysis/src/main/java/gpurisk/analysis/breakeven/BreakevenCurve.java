package gpurisk.analysis.breakeven;

import gpurisk.analysis.Condition;
import gpurisk.analysis.Findings;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.Unit;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a condition turns as one path varies.
 *
 * @param tested the unit of the number that the condition tests
 * @param curve the values tried, ascending, on few trials
 * @param crossings ascending
 * @param everywhere whether the condition holds, if there is no crossing
 */
public record BreakevenCurve(
    CompiledScenario compiled,
    RunSettings settings,
    VariedInput varied,
    Condition condition,
    Unit tested,
    List<ProbedPoint> curve,
    List<Crossing> crossings,
    boolean everywhere,
    List<Diagnostic> warnings)
    implements Findings {

  /** Returns the crossing that is nearest to the scenario's own value. */
  public Optional<Crossing> nearest() {
    return crossings.stream()
        .min(Comparator.comparingDouble(c -> Math.abs(c.value() - varied.anchor())));
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> figures = Findings.heading(compiled, settings);
    figures.put(
        "breakeven",
        Figures.of(
            "path", varied.path(),
            "condition", condition.text(),
            "value", nearest().map(Crossing::value).orElse(Double.NaN),
            "error", nearest().map(Crossing::error).orElse(Double.NaN),
            "holds", nearest().map(Crossing::side).orElse(everywhere ? "everywhere" : "nowhere"),
            "current", varied.current(),
            "between", List.of(curve.getFirst().at(), curve.getLast().at()),
            "crossings",
                crossings.stream()
                    .map(c -> Figures.of("value", c.value(), "holds", c.side()))
                    .toList()));
    figures.put("warnings", Findings.figures(warnings));
    return figures;
  }
}
