package gpurisk.analysis.check;

import gpurisk.analysis.Findings;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import gpurisk.scenarios.compile.CorrelatedGroup;
import java.util.List;
import java.util.Map;

/** What a valid scenario assumes, and what it leaves out. */
public record CheckFindings(
    CompiledScenario compiled,
    RunSettings settings,
    AssumptionRegister register,
    List<Achieved> correlations,
    List<Diagnostic> warnings)
    implements Findings {

  /** A pair's rank correlation in the trials, which ties can weaken. */
  public record Achieved(CorrelatedGroup.Asked asked, double rank) {}

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> defaults = Figures.of();
    compiled.defaults().forEach(field -> defaults.put(field.path(), field.formula()));
    Map<String, Object> figures = Findings.heading(compiled, settings);
    figures.put(
        "check",
        Figures.of(
            "inputs", register.figures(),
            "defaults", defaults,
            "correlations",
                correlations.stream()
                    .map(
                        pair ->
                            Figures.of(
                                "between",
                                List.of(pair.asked.first(), pair.asked.second()),
                                "rank",
                                pair.asked.rank(),
                                "achieved",
                                pair.rank))
                    .toList(),
            "left_out", compiled.equations().leftOut()));
    figures.put("warnings", Findings.figures(warnings));
    return figures;
  }
}
