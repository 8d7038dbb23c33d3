package gpurisk.reports.sweep;

import gpurisk.analysis.Estimate;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.analysis.sweep.Point;
import gpurisk.analysis.sweep.Spread;
import gpurisk.analysis.sweep.SweepResult;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * One figure that a sweep has at each point.
 *
 * @param path where a point's JSON has it
 */
record Measure(String path, String label, Unit unit, Function<Point, Optional<Estimate>> at) {
  private static final int MOST_HEADLINES = 4;
  private static final String GAIN = "outputs.npv.p50";
  private static final String NET_GAIN = "outputs.net_npv.p50";
  private static final List<String> HEADLINES =
      List.of(
          "payback.probability", GAIN, "checkpoint.recommended_minutes", "outputs.wall_days.p50");

  /** Returns every figure that any point has. */
  static List<Measure> all(SweepResult result) {
    Wording wording = new Wording(result.plan());
    Map<String, Spread> outputs = new LinkedHashMap<>();
    for (Point point : result.points()) {
      point.outputs().forEach(output -> outputs.putIfAbsent(output.name(), output));
    }
    List<Measure> all = new ArrayList<>();
    for (Spread output : outputs.values()) {
      Unit unit = wording.unit(output.unit());
      if (output.unit() == gpurisk.models.Unit.TRUTH) {
        all.add(of(output, "mean", "chance", unit, Spread::mean));
      } else {
        all.add(of(output, "mean", "mean", unit, Spread::mean));
        all.add(of(output, "p10", "P10", unit, Spread::p10));
        all.add(of(output, "p50", "P50", unit, Spread::p50));
        all.add(of(output, "p90", "P90", unit, Spread::p90));
      }
    }
    all.add(new Measure("payback.probability", "Chance of payback", Unit.SHARE, Point::payback));
    all.add(
        of("recommended_minutes", "Recommended interval", Unit.MINUTES, Recommendation::minutes));
    all.add(of("efficiency", "Checkpoint efficiency", Unit.SHARE, Recommendation::efficiency));
    all.removeIf(measure -> result.points().stream().allMatch(p -> measure.at.apply(p).isEmpty()));
    return all;
  }

  /**
   * Chooses the few that people see first: the model's answers, its total cost and the user's own
   * outputs, less those that the sweep does not move. A sweep of failures or saves leads with the
   * interval.
   */
  static List<Measure> headlines(SweepResult result, List<Measure> all) {
    List<String> paths = new ArrayList<>(HEADLINES);
    if (all.stream().anyMatch(measure -> measure.path.equals(NET_GAIN))) {
      paths.set(paths.indexOf(GAIN), NET_GAIN);
    }
    if (result.sweep().axes().stream()
        .anyMatch(axis -> axis.path().matches("(reliability|checkpoint)\\..*"))) {
      paths.addFirst("checkpoint.recommended_minutes");
    }
    for (Measure measure : all) {
      String output = measure.path.replaceFirst("\\.[^.]*$", "");
      boolean wanted =
          all.getFirst().path.startsWith(output + ".")
              || result.plan().assumption(output).isPresent();
      if (wanted && (measure.path.endsWith(".p50") || measure.label.endsWith(", chance"))) {
        paths.add(measure.path);
      }
    }
    List<Measure> chosen =
        paths.stream()
            .distinct()
            .flatMap(path -> all.stream().filter(measure -> measure.path.equals(path)))
            .toList();
    List<Measure> moved = chosen.stream().filter(measure -> measure.varies(result)).toList();
    return (moved.isEmpty() ? chosen : moved).stream().limit(MOST_HEADLINES).toList();
  }

  /** Returns its value at a point, or not a number. */
  double value(Point point) {
    return at.apply(point).map(Estimate::value).orElse(Double.NaN);
  }

  Cell cell(SweepResult result, int point) {
    return at.apply(result.points().get(point))
        .<Cell>map(
            figure ->
                unit.cell(figure.value(), figure.error()).at("sweep.points." + point + "." + path))
        .orElseGet(Cell::blank);
  }

  private boolean varies(SweepResult result) {
    return result.points().stream().filter(Point::isPossible).map(this::value).distinct().count()
        > 1;
  }

  private static Measure of(
      Spread output, String key, String word, Unit unit, Function<Spread, Estimate> figure) {
    return new Measure(
        "outputs." + output.name() + "." + key,
        output.label() + ", " + word,
        unit,
        point -> point.output(output.name()).map(figure));
  }

  private static Measure of(
      String key, String label, Unit unit, ToDoubleFunction<Recommendation> figure) {
    return new Measure(
        "checkpoint." + key,
        label,
        unit,
        point -> point.checkpoint().map(advice -> new Estimate(figure.applyAsDouble(advice), 0)));
  }
}
