package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;
import static gpurisk.reports.json.JsonShape.TEXT;

import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import java.util.Optional;
import java.util.function.Function;

/** What drives an output. */
public final class SensitivityJson {

  private static final ObjectShape<Influence> INPUT =
      new ObjectShape<Influence>()
          .number("p10", Influence::p10)
          .number("p90", Influence::p90)
          .include(input -> input, estimates(Estimate::value))
          .optional(
              "group",
              input -> Optional.of(input.group()).filter(group -> group.size() > 1),
              TEXT.list())
          .object("error", estimates(Estimate::error));

  static final ObjectShape<DriverRanking> OWN =
      new ObjectShape<DriverRanking>()
          .text("output", drivers -> drivers.outcome().name())
          .number("mean", drivers -> drivers.outcome().summary().mean())
          .number("sd", drivers -> drivers.outcome().summary().sd())
          .whole("index_trials", DriverRanking::indexTrials)
          .key("inputs", DriverRanking::inputs, INPUT.by(Influence::path));

  public static final ObjectShape<DriverRanking> SENSITIVITY =
      CommonJson.result(new ObjectShape<DriverRanking>().object("sensitivity", OWN));

  private SensitivityJson() {}

  private static ObjectShape<Influence> estimates(Function<Estimate, Double> part) {
    return new ObjectShape<Influence>()
        .number("low", input -> part.apply(input.withPartners().low()))
        .number("high", input -> part.apply(input.withPartners().high()))
        .number("low_alone", input -> part.apply(input.own().low()))
        .number("high_alone", input -> part.apply(input.own().high()))
        .key("first_order", part.compose(Influence::firstOrder), NUMBER)
        .key("total_order", part.compose(Influence::totalOrder), NUMBER)
        .optional("value_of_information", input -> input.worth().map(part), NUMBER);
  }
}
