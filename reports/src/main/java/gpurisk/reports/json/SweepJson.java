package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;

import gpurisk.analysis.sweep.BriefSummary;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepPoint;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.analysis.trials.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A sweep. Each point has its figures at the paths where a run has them. */
public final class SweepJson {

  private record Row(SweepTable table, int index) {
    SweepPoint point() {
      return table.points().get(index);
    }
  }

  static final JsonShape<Object> VALUE = JsonShape.plain(List.of("number", "string"));

  private static final ObjectShape<SweepPoint> POSSIBLE =
      new ObjectShape<SweepPoint>()
          .key(
              "outputs",
              SweepPoint::outputs,
              estimates(Estimate::value)
                  .object("error", estimates(Estimate::error))
                  .by(BriefSummary::name))
          .optional(
              "payback",
              SweepPoint::payback,
              new ObjectShape<Estimate>()
                  .number("probability", Estimate::value)
                  .number("error", Estimate::error))
          .optional("checkpoint", SweepPoint::checkpoint, CommonJson.ADVICE)
          .key("warnings", SweepPoint::warnings, CommonJson.DIAGNOSTICS);

  private static final ObjectShape<Row> POINT =
      new ObjectShape<Row>()
          .key("values", row -> row.table.grid().values(row.index), VALUE.map())
          .optional(
              "errors",
              row -> Optional.of(row.point().errors()).filter(errors -> !errors.isEmpty()),
              CommonJson.DIAGNOSTICS)
          .includeAny(row -> Optional.of(row.point()).filter(SweepPoint::isPossible), POSSIBLE);

  private static final ObjectShape<SweepTable> OWN =
      new ObjectShape<SweepTable>()
          .key(
              "axes",
              table ->
                  ObjectShape.index(
                      table.grid().axes(),
                      SweepAxis::path,
                      axis -> IntStream.range(0, axis.size()).mapToObj(axis::value).toList()),
              VALUE.list().map())
          .key(
              "points",
              table ->
                  IntStream.range(0, table.points().size())
                      .mapToObj(index -> new Row(table, index))
                      .toList(),
              POINT.list());

  public static final ObjectShape<SweepTable> SWEEP =
      CommonJson.result(new ObjectShape<SweepTable>().object("sweep", OWN));

  private SweepJson() {}

  private static ObjectShape<BriefSummary> estimates(Function<Estimate, Double> part) {
    return new ObjectShape<BriefSummary>()
        .key("mean", part.compose(BriefSummary::mean), NUMBER)
        .key("p10", part.compose(BriefSummary::p10), NUMBER)
        .key("p50", part.compose(BriefSummary::p50), NUMBER)
        .key("p90", part.compose(BriefSummary::p90), NUMBER);
  }
}
