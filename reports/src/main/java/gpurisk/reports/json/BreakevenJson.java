package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;

import gpurisk.analysis.breakeven.BreakevenCurve;
import gpurisk.analysis.breakeven.Crossing;
import java.util.List;

/** Where a condition turns. */
public final class BreakevenJson {

  private static final ObjectShape<BreakevenCurve> OWN =
      new ObjectShape<BreakevenCurve>()
          .text("path", curve -> curve.varied().path())
          .text("condition", curve -> curve.condition().text())
          .number("value", curve -> curve.nearest().map(Crossing::value).orElse(Double.NaN))
          .number("error", curve -> curve.nearest().map(Crossing::error).orElse(Double.NaN))
          .key(
              "holds",
              BreakevenCurve::side,
              JsonShape.oneOf(List.of("above", "below", "everywhere", "nowhere")))
          .number("current", curve -> curve.varied().current())
          .key("between", curve -> List.of(curve.low(), curve.high()), NUMBER.list())
          .key(
              "crossings",
              BreakevenCurve::crossings,
              new ObjectShape<Crossing>()
                  .number("value", Crossing::value)
                  .text("holds", Crossing::side)
                  .list());

  public static final ObjectShape<BreakevenCurve> BREAKEVEN =
      CommonJson.result(new ObjectShape<BreakevenCurve>().object("breakeven", OWN));

  private BreakevenJson() {}
}
