package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.check.ScenarioCheck;
import gpurisk.analysis.checkpoint.CurrentInterval;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.checkpoint.IntervalAdvisor;
import gpurisk.analysis.interval.Waste;
import gpurisk.analysis.paper.CashTimeline;
import gpurisk.analysis.paper.Contingency;
import gpurisk.analysis.paper.JointConfidence;
import gpurisk.analysis.paper.PaperAnalysis;
import gpurisk.analysis.paper.PaperFindings;
import gpurisk.analysis.paper.PaperScope;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.run.Engine;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Each key of a result holds the figure that its name says. The analyses' tests check the figures.
 */
class JsonFiguresTest {
  private static Evaluator evaluator(String text) {
    return new Evaluator(
        new LoadedScenario(ScenarioText.of("a", text)),
        Overrides.BASE,
        RunSettings.DEFAULT.withTrials(2048),
        new Engine(1).workers());
  }

  private static JsonNode result(String text, String command) {
    return Cli.given(text, command + " - --trials 2048 --format json").succeeded().json();
  }

  private static PaperFindings paper(String text, double budget, OptionalDouble deadline) {
    Set<PaperScope.Part> skipped = Set.of(PaperScope.Part.CASES, PaperScope.Part.OPTIONS);
    return PaperAnalysis.of(
        FinishedRun.of(evaluator(text)),
        new PaperScope(0.9, OptionalDouble.of(budget), deadline, skipped));
  }

  @Test
  void ofAClustersPaper() {
    String text = "extends: h100-cluster";
    JsonNode json = result(text, "run --full --skip cases,options --confidence 90% --budget 33M");
    PaperFindings paper = paper(text, 33e6, OptionalDouble.empty());
    Contingency contingency = paper.contingency().orElseThrow();
    Contingency.Category category = contingency.categories().getFirst();
    CashTimeline timeline = paper.timeline().orElseThrow();
    Influence driver = paper.drivers().orElseThrow().drivers().getFirst();
    holds(json, "contingency/amount", contingency.amount());
    holds(json, "contingency/single_guess", contingency.guess());
    holds(json, "contingency/single_guess_holds", contingency.guessHolds());
    holds(json, "contingency/categories/" + category.name() + "/amount", category.amount());
    holds(json, "targets/within_budget", paper.withinBudget().orElseThrow().value());
    holds(json, "timeline/spending_by_year/2/p90", timeline.spending().get(2).p90());
    holds(json, "timeline/cumulative_cash/0/p10", timeline.cash().get(0).p10());
    holds(json, "timeline/cumulative_cash/13/p50", timeline.cash().get(13).p50());
    holds(json, "sensitivity/inputs/" + driver.path() + "/p10", driver.p10());
    holds(json, "sensitivity/inputs/" + driver.path() + "/p90", driver.p90());
  }

  @Test
  void ofAPaperOnCostsAloneWithAGuessedInput() {
    String text =
        """
        model: cluster
        horizon_months: 12
        cluster: {gpus: 8}
        demand: {utilization: 50%}
        opex: {a: {per_month: "uniform(1, 2)"}}
        """;
    JsonNode json = result(text, "run --full");
    CashTimeline timeline = paper(text, 0, OptionalDouble.empty()).timeline().orElseThrow();
    holds(json, "timeline/cumulative_spending/12/p90", timeline.cash().get(12).p90());
    assertThat(json.at("/register/unsupported"))
        .extracting(JsonNode::asString)
        .containsExactly("opex.a.per_month");
  }

  @Test
  void ofATrainingRunsTargets() {
    String text =
        """
        model: training
        training: {gpus: 1, compute_days: "uniform(10, 20)", price_per_gpu_hour: 1}
        checkpoint: {interval_minutes: 60, stall_seconds: 1}
        costs: {data: {cost: "uniform(0, 1000)"}}
        """;
    JsonNode json = result(text, "run --full --budget 1k --deadline-days 14");
    JointConfidence targets = paper(text, 1000, OptionalDouble.of(14)).targets().orElseThrow();
    holds(json, "targets/within_budget", targets.withinBudget().value());
    holds(json, "targets/on_time", targets.onTime().value());
    holds(json, "targets/both", targets.both().value());
    holds(json, "targets/grid/budgets/2", targets.budgets().get(2));
    holds(json, "targets/grid/deadlines_days/1", targets.deadlines().get(1));
    holds(json, "targets/grid/both/2/1", targets.chances().get(2).get(1));
  }

  @Test
  void ofCheckpointAdvice() {
    String text = "extends: train-70b";
    JsonNode json = result(text, "checkpoint").get("checkpoint");
    IntervalAdvice advice = IntervalAdvisor.of(evaluator(text), IntervalAdvisor.Origin.SCENARIO);
    CurrentInterval current = advice.current().orElseThrow();
    IntervalAdvice.AtRate other = advice.otherRates().get(1);
    Waste point = advice.curve().get(3);
    holds(json, "recommended_minutes", advice.recommendation().minutes());
    holds(json, "band_minutes/0", advice.recommendation().shortestMinutes());
    holds(json, "band_minutes/1", advice.recommendation().longestMinutes());
    holds(json, "efficiency", advice.recommendation().efficiency());
    holds(json, "daly_minutes", advice.dalyMinutes());
    holds(json, "current/efficiency", current.waste().efficiency());
    holds(json, "current/cost_per_day", current.daily().cost());
    holds(json, "current/cost_over_run", current.overRun().orElseThrow().cost());
    holds(json, "current/hours_over_run", current.overRun().orElseThrow().hours());
    holds(json, "other_rates/1/factor", other.factor());
    holds(json, "other_rates/1/waste", other.waste());
    holds(json, "other_rates/1/waste_if_kept", other.wasteIfKept());
    holds(json, "curve/3/minutes", point.minutes());
    holds(json, "curve/3/waste", point.total());
    holds(json, "curve/3/saving", point.saving());
    holds(json, "curve/3/lost_work", point.lostWork());
    holds(json, "curve/3/restarts", point.restarts());
    holds(json, "curve/3/write_cost", point.writeCost());
  }

  @Test
  void ofACheck() {
    String text =
        """
        model: custom
        variables: {a: {value: "normal(0, 1)", source: A quote}, b: "normal(0, 1)"}
        outputs: {y: a + b}
        correlations: [{between: [a, b], rank: 0.3}]
        """;
    JsonNode json = result(text, "check").get("check");
    holds(json, "correlations/0/rank", 0.3);
    holds(
        json,
        "correlations/0/achieved",
        ScenarioCheck.of(evaluator(text)).correlations().getFirst().rank());
    assertThat(json.at("/inputs/a/source").asString()).isEqualTo("A quote");
  }

  private static void holds(JsonNode json, String path, double figure) {
    assertThat(json.requiredAt("/" + path).doubleValue()).as(path).isEqualTo(figure);
  }
}
