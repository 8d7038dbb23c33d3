package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;
import static gpurisk.reports.json.JsonShape.TEXT;
import static gpurisk.reports.json.JsonShape.WHOLE;

import gpurisk.analysis.Findings;
import gpurisk.analysis.checkpoint.CurrentInterval;
import gpurisk.analysis.checkpoint.Framework;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.interval.Waste;
import java.util.Optional;

/** How often to save. A job that arguments gave has no scenario, and an exact answer no run. */
public final class CheckpointJson {

  private static final ObjectShape<Waste> WASTE =
      new ObjectShape<Waste>()
          .number("minutes", Waste::minutes)
          .number("waste", Waste::total)
          .number("saving", Waste::saving)
          .number("lost_work", Waste::lostWork)
          .number("restarts", Waste::restarts)
          .number("write_cost", Waste::writeCost);

  private static final ObjectShape<IntervalAdvice.AtRate> AT_RATE =
      new ObjectShape<IntervalAdvice.AtRate>()
          .number("factor", IntervalAdvice.AtRate::factor)
          .number("recommended_minutes", IntervalAdvice.AtRate::minutes)
          .number("waste", IntervalAdvice.AtRate::waste)
          .number("waste_if_kept", IntervalAdvice.AtRate::wasteIfKept);

  private static final ObjectShape<CurrentInterval> CURRENT =
      new ObjectShape<CurrentInterval>()
          .number("minutes", now -> now.waste().minutes())
          .number("efficiency", now -> now.waste().efficiency())
          .number("goodput", now -> now.waste().goodput())
          .include(CurrentInterval::daily, loss("_per_day"))
          .includeAny(CurrentInterval::overRun, loss("_over_run"));

  private static final ObjectShape<Long> STEPS =
      new ObjectShape<Long>()
          .object("steps", WHOLE)
          .key("settings", Framework::settings, TEXT.map());

  static final ObjectShape<IntervalAdvice> OWN =
      new ObjectShape<IntervalAdvice>()
          .include(IntervalAdvice::recommendation, CommonJson.ADVICE)
          .number("goodput", advice -> advice.best().goodput())
          .number("job_mtbf_hours", IntervalAdvice::mtbfHours)
          .number("young_minutes", IntervalAdvice::youngMinutes)
          .number("daly_minutes", IntervalAdvice::dalyMinutes)
          .includeAny(advice -> advice.steps().stream().boxed().findFirst(), STEPS)
          .optional("current", IntervalAdvice::current, CURRENT)
          .key("other_rates", IntervalAdvice::otherRates, AT_RATE.list())
          .key("curve", IntervalAdvice::curve, WASTE.list());

  public static final ObjectShape<IntervalAdvice> CHECKPOINT =
      new ObjectShape<IntervalAdvice>()
          .whole("format", _ -> Findings.FORMAT)
          .optional(
              "scenario",
              advice -> Optional.of(advice.scenario().identity()).filter(_ -> !advice.standalone()),
              CommonJson.SCENARIO)
          .optional(
              "scenario",
              advice -> Optional.of(advice.overrides()).filter(_ -> !advice.standalone()),
              CommonJson.IN_FORCE)
          .optional(
              "run",
              advice ->
                  Optional.of(advice.settings())
                      .filter(
                          _ ->
                              !advice.standalone()
                                  || advice.method() != IntervalAdvice.Method.EXACT),
              CommonJson.SETTINGS)
          .object("checkpoint", OWN)
          .key("warnings", IntervalAdvice::warnings, CommonJson.DIAGNOSTICS);

  private CheckpointJson() {}

  private static ObjectShape<CurrentInterval.Loss> loss(String suffix) {
    return new ObjectShape<CurrentInterval.Loss>()
        .number("hours" + suffix, CurrentInterval.Loss::hours)
        .optional(
            "cost" + suffix,
            loss -> Optional.of(loss.cost()).filter(cost -> !cost.isNaN()),
            NUMBER);
  }
}
