package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;
import static gpurisk.reports.json.JsonShape.TEXT;

import gpurisk.analysis.paper.CapacityTimeline;
import gpurisk.analysis.paper.CashTimeline;
import gpurisk.analysis.paper.Contingency;
import gpurisk.analysis.paper.Downside;
import gpurisk.analysis.paper.Funding;
import gpurisk.analysis.paper.JointConfidence;
import gpurisk.analysis.paper.PaperFindings;
import gpurisk.analysis.trials.Estimate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The paper. It holds every key of the run's own result with the same value, and more beside them.
 */
public final class PaperJson {

  private static final ObjectShape<Contingency.Category> AMOUNTS =
      new ObjectShape<Contingency.Category>()
          .number("single_guess", Contingency.Category::guess)
          .number("budget", part -> part.budget().value())
          .number("amount", Contingency.Category::amount)
          .key(
              "error",
              Contingency.Category::budget,
              new ObjectShape<Estimate>()
                  .number("budget", Estimate::error)
                  .number("amount", Estimate::error));

  private static final ObjectShape<Contingency> CONTINGENCY =
      new ObjectShape<Contingency>()
          .number("confidence", Contingency::confidence)
          .include(all -> new Contingency.Category("", all.guess(), all.budget()), AMOUNTS)
          .number("single_guess_holds", Contingency::guessHolds)
          .key("categories", Contingency::categories, AMOUNTS.by(Contingency.Category::name))
          .whole("category_trials", Contingency::trials);

  private static final JsonShape<List<CashTimeline.Spread>> SPREADS =
      new ObjectShape<CashTimeline.Spread>()
          .number("mean", CashTimeline.Spread::mean)
          .number("p10", CashTimeline.Spread::p10)
          .number("p25", CashTimeline.Spread::p25)
          .number("p50", CashTimeline.Spread::p50)
          .number("p75", CashTimeline.Spread::p75)
          .number("p90", CashTimeline.Spread::p90)
          .number("error", CashTimeline.Spread::error)
          .list();

  private static final ObjectShape<CashTimeline> TIMELINE =
      new ObjectShape<CashTimeline>()
          .whole("trials", CashTimeline::trials)
          .optional(
              "cumulative_cash",
              time -> Optional.of(time.cash()).filter(_ -> time.againstRenting()),
              SPREADS)
          .optional(
              "cumulative_spending",
              time -> Optional.of(time.cash()).filter(_ -> !time.againstRenting()),
              SPREADS)
          .key("spending_by_year", CashTimeline::spending, SPREADS);

  private static final ObjectShape<CapacityTimeline> CAPACITY =
      new ObjectShape<CapacityTimeline>()
          .whole("trials", CapacityTimeline::trials)
          .number("served_share", CapacityTimeline::servedShare)
          .number("used_share", CapacityTimeline::usedShare)
          .key("demand", CapacityTimeline::demand, SPREADS)
          .key("capacity", CapacityTimeline::capacity, SPREADS)
          .key("served", CapacityTimeline::served, SPREADS);

  private static final ObjectShape<JointConfidence> GRID =
      new ObjectShape<JointConfidence>()
          .key("budgets", JointConfidence::budgets, NUMBER.list())
          .key("deadlines_days", JointConfidence::deadlines, NUMBER.list())
          .key("both", JointConfidence::chances, NUMBER.list().list());

  private static final ObjectShape<JointConfidence> TARGETS =
      new ObjectShape<JointConfidence>()
          .whole("trials", JointConfidence::trials)
          .number("budget", JointConfidence::budget)
          .number("deadline_days", JointConfidence::deadline)
          .include(targets -> targets, chances(Estimate::value))
          .object("error", chances(Estimate::error))
          .object("grid", GRID);

  private static final ObjectShape<PaperFindings> BUDGET_ALONE =
      new ObjectShape<PaperFindings>()
          .whole("trials", paper -> paper.settings().trials())
          .number("budget", paper -> paper.scope().budget().orElseThrow())
          .number("within_budget", paper -> paper.withinBudget().orElseThrow().value())
          .key(
              "error",
              paper -> paper.withinBudget().orElseThrow(),
              new ObjectShape<Estimate>().number("within_budget", Estimate::error));

  private static final ObjectShape<PaperFindings> REGISTER =
      new ObjectShape<PaperFindings>()
          .key("inputs", paper -> paper.register().entries(), CheckJson.INPUTS)
          .key("unsupported", PaperFindings::unsupported, TEXT.list())
          .key("left_out", paper -> paper.scenario().leftOut(), TEXT.list())
          .key(
              "omitted",
              paper ->
                  ObjectShape.index(
                      List.copyOf(paper.omitted().entrySet()),
                      part -> part.getKey().key(),
                      Map.Entry::getValue),
              TEXT.map())
          .key("warnings", PaperFindings::warnings, CommonJson.DIAGNOSTICS);

  public static final ObjectShape<PaperFindings> PAPER =
      new ObjectShape<PaperFindings>()
          .include(PaperFindings::run, RunJson.RUN)
          .optional(
              "downside",
              PaperFindings::downside,
              downside(Estimate::value)
                  .number("mean_of_losses", Downside::meanOfLosses)
                  .text("measure", all -> all.measure().name())
                  .object("error", downside(Estimate::error)))
          .optional(
              "funding",
              PaperFindings::funding,
              funding(Estimate::value)
                  .number("confidence", all -> all.scope().confidence())
                  .object("error", funding(Estimate::error)))
          .optional("contingency", PaperFindings::contingency, CONTINGENCY)
          .optional("timeline", PaperFindings::timeline, TIMELINE)
          .optional("capacity", PaperFindings::capacity, CAPACITY)
          .optional("targets", PaperFindings::targets, TARGETS)
          .optional("targets", paper -> paper.withinBudget().map(_ -> paper), BUDGET_ALONE)
          .optional("sensitivity", PaperFindings::sensitivity, SensitivityJson.OWN)
          .optional("net_sensitivity", PaperFindings::netSensitivity, SensitivityJson.OWN)
          .optional("explain", PaperFindings::badTrials, ExplainJson.OWN)
          .includeAny(PaperFindings::cases, RunJson.VERDICT)
          .optional("compare", PaperFindings::options, CompareJson.OWN)
          .optional("checkpoint", PaperFindings::checkpoint, CheckpointJson.OWN)
          .optional("optimize", PaperFindings::optimum, OptimizeJson.OWN)
          .object("register", REGISTER);

  private PaperJson() {}

  private static ObjectShape<JointConfidence> chances(Function<Estimate, Double> part) {
    return new ObjectShape<JointConfidence>()
        .key("within_budget", part.compose(JointConfidence::withinBudget), NUMBER)
        .key("on_time", part.compose(JointConfidence::onTime), NUMBER)
        .key("both", part.compose(JointConfidence::both), NUMBER);
  }

  private static ObjectShape<Downside> downside(Function<Estimate, Double> part) {
    return new ObjectShape<Downside>()
        .number("chance_of_loss", all -> part.apply(all.chanceOfLoss().orElse(Estimate.UNKNOWN)))
        .number("mean_of_worst_tenth", all -> part.apply(all.worstTenth()));
  }

  private static ObjectShape<Funding> funding(Function<Estimate, Double> part) {
    return new ObjectShape<Funding>()
        .number("upfront", all -> part.apply(all.upFront()))
        .number("budget", all -> part.apply(all.budget()))
        .number("rented", all -> part.apply(all.rented().orElse(Estimate.UNKNOWN)))
        .optional("peak", all -> all.peak().map(part), NUMBER)
        .optional("within_budget", all -> all.withinBudget().map(part), NUMBER);
  }
}
