package gpurisk.reports.json;

import gpurisk.analysis.explain.Explanation;
import gpurisk.analysis.trials.Estimate;
import gpurisk.reports.explain.ExplainReport;
import java.util.List;
import java.util.function.Function;

/** What the trials that meet a test have in common. */
public final class ExplainJson {
  private record Described(Explanation whole, Explanation.Rule rule) {}

  private static final ObjectShape<Explanation.Spread> SPREAD =
      new ObjectShape<Explanation.Spread>()
          .number("p10", Explanation.Spread::p10)
          .number("p50", Explanation.Spread::p50)
          .number("p90", Explanation.Spread::p90);

  private static final ObjectShape<Explanation.Contrast> INPUT =
      new ObjectShape<Explanation.Contrast>()
          .include(Explanation.Contrast::chosen, SPREAD)
          .key("all", Explanation.Contrast::all, SPREAD);

  private static final ObjectShape<Explanation.Bound> BOUND =
      new ObjectShape<Explanation.Bound>()
          .text("input", bound -> bound.input().path())
          .key(
              "comparison",
              bound -> bound.under() ? "<" : ">=",
              JsonShape.oneOf(List.of("<", ">=")))
          .number("value", Explanation.Bound::value);

  private static final ObjectShape<Described> RULE =
      new ObjectShape<Described>()
          .text("text", each -> new ExplainReport(each.whole).rule(each.rule))
          .key("conditions", each -> each.rule.bounds(), BOUND.list())
          .include(Described::rule, shares(Estimate::value))
          .key("error", Described::rule, shares(Estimate::error));

  static final ObjectShape<Explanation> OWN =
      new ObjectShape<Explanation>()
          .text("where", Explanation::where)
          .whole("trials", found -> found.settings().trials())
          .number("share", found -> found.share().value())
          .key(
              "error",
              Explanation::share,
              new ObjectShape<Estimate>().number("share", Estimate::error))
          .key("inputs", Explanation::inputs, INPUT.by(each -> each.input().path()))
          .key("rule", found -> found.rule().map(rule -> new Described(found, rule)), RULE.orNull())
          .key(
              "typical_trial",
              found -> found.typicalTrial().stream().boxed().findFirst(),
              JsonShape.WHOLE.orNull());

  public static final ObjectShape<Explanation> EXPLAIN =
      CommonJson.result(new ObjectShape<Explanation>().object("explain", OWN));

  private ExplainJson() {}

  private static ObjectShape<Explanation.Rule> shares(Function<Estimate, Double> part) {
    return new ObjectShape<Explanation.Rule>()
        .number("coverage", rule -> part.apply(rule.coverage()))
        .number("density", rule -> part.apply(rule.density()));
  }
}
