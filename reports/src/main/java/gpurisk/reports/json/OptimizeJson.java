package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;
import static gpurisk.reports.json.JsonShape.TRUTH;

import gpurisk.analysis.Condition;
import gpurisk.analysis.optimize.Candidate;
import gpurisk.analysis.optimize.Goal;
import gpurisk.analysis.optimize.Optimum;
import gpurisk.analysis.trials.Estimate;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The best plan. The objective and the conditions are from fresh draws, and the rest from the
 * search's.
 */
public final class OptimizeJson {
  private record Tested(Condition condition, Estimate figure) {}

  private record Placed(Map<String, Object> values, Candidate candidate) {}

  private static final ObjectShape<Estimate> FIGURE =
      new ObjectShape<Estimate>().number("value", Estimate::value).number("error", Estimate::error);

  private static final ObjectShape<Optimum> OBJECTIVE =
      new ObjectShape<Optimum>()
          .text("path", found -> found.goal().path())
          .key("maximize", found -> found.goal().maximize(), TRUTH)
          .include(found -> found.confirmed().objective(), FIGURE)
          .optional(
              "as_written", found -> found.asWritten().map(own -> own.objective().value()), NUMBER);

  private static final ObjectShape<Tested> CONSTRAINT =
      new ObjectShape<Tested>()
          .text("condition", each -> each.condition.text())
          .text("path", each -> each.condition.path())
          .include(Tested::figure, FIGURE)
          .key("holds", each -> each.condition.holds(each.figure.value()), TRUTH);

  private static final ObjectShape<Placed> POINT =
      new ObjectShape<Placed>()
          .key("values", Placed::values, SweepJson.VALUE.map())
          .number("mean", each -> each.candidate.mean().value())
          .number("p10", each -> each.candidate.p10().value())
          .number("p90", each -> each.candidate.p90().value());

  static final ObjectShape<Optimum> OWN =
      new ObjectShape<Optimum>()
          .key("best", Optimum::values, SweepJson.VALUE.map())
          .key("feasible", Optimum::isFeasible, TRUTH)
          .whole("evaluations", Optimum::evaluations)
          .whole("refused", found -> found.refused().size())
          .whole("trials", found -> found.settings().trials())
          .object("objective", OBJECTIVE)
          .key(
              "constraints",
              found ->
                  IntStream.range(0, found.goal().conditions().size())
                      .mapToObj(
                          i ->
                              new Tested(
                                  found.goal().conditions().get(i), found.confirmed().tested(i)))
                      .toList(),
              CONSTRAINT.list())
          .key("near_best", Optimum::nearBest, NUMBER.list().map())
          .optional(
              "frontier_of",
              found -> found.goal().tradeoff(),
              new ObjectShape<Goal.Tradeoff>()
                  .text("output", each -> each.output().name())
                  .text("bad_tail", each -> each.isGain() ? "p10" : "p90"))
          .key(
              "frontier",
              found ->
                  found.frontier().stream()
                      .map(each -> new Placed(found.space().values(each.point()), each))
                      .toList(),
              POINT.list());

  public static final ObjectShape<Optimum> OPTIMIZE =
      CommonJson.result(new ObjectShape<Optimum>().object("optimize", OWN));

  private OptimizeJson() {}
}
