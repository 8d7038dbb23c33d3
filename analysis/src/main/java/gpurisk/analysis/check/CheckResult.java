package gpurisk.analysis.check;

import gpurisk.analysis.Result;
import gpurisk.analysis.Settings;
import gpurisk.scenarios.Correlated;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.Problem;
import java.util.List;
import java.util.Map;

/** What a valid scenario assumes, and what it leaves out. */
public record CheckResult(
    Plan plan,
    Settings settings,
    Register register,
    List<Achieved> correlations,
    List<Problem> warnings)
    implements Result {

  /** A pair's rank correlation in the trials, which ties can weaken. */
  public record Achieved(Correlated.Asked asked, double rank) {}

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> defaults = Figures.of();
    plan.defaults().forEach(field -> defaults.put(field.path(), field.formula()));
    Map<String, Object> figures = Result.heading(plan, settings);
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
            "left_out", plan.equations().leftOut()));
    figures.put("warnings", Result.figures(warnings));
    return figures;
  }
}
