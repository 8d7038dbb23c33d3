package gpurisk.reports.sweep;

import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.sweep.BriefSummary;
import gpurisk.analysis.sweep.SweepPoint;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.analysis.trials.Estimate;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * One figure that a sweep has at each point.
 *
 * @param path where a point's JSON has it
 */
record SweepMeasure(
    String path, String label, DisplayUnit unit, Function<SweepPoint, Optional<Estimate>> at) {
  private static final int MOST_HEADLINES = 4;
  private static final String INTERVAL = "checkpoint.recommended_minutes";

  /** Returns every figure that any point has. */
  static List<SweepMeasure> all(SweepTable result) {
    Wording wording = new Wording(result.scenario());
    Map<String, BriefSummary> outputs = new LinkedHashMap<>();
    for (SweepPoint point : result.points()) {
      point.outputs().forEach(output -> outputs.putIfAbsent(output.name(), output));
    }
    List<SweepMeasure> all = new ArrayList<>();
    for (BriefSummary output : outputs.values()) {
      DisplayUnit unit = wording.unit("outputs." + output.name(), output.unit());
      String label = wording.labels().of("outputs." + output.name());
      if (output.unit() == Unit.TRUTH) {
        all.add(of(output, label, "mean", "chance", unit, BriefSummary::mean));
      } else {
        all.add(of(output, label, "mean", "mean", unit, BriefSummary::mean));
        all.add(of(output, label, "p10", "P10", unit, BriefSummary::p10));
        all.add(of(output, label, "p50", "P50", unit, BriefSummary::p50));
        all.add(of(output, label, "p90", "P90", unit, BriefSummary::p90));
      }
    }
    all.add(
        new SweepMeasure(
            "payback.probability", "Chance of payback", DisplayUnit.SHARE, SweepPoint::payback));
    all.add(
        of(
            "recommended_minutes",
            "Recommended interval",
            DisplayUnit.MINUTES,
            Recommendation::minutes));
    all.add(
        of("efficiency", "Checkpoint efficiency", DisplayUnit.SHARE, Recommendation::efficiency));
    all.removeIf(measure -> result.points().stream().allMatch(p -> measure.at.apply(p).isEmpty()));
    return all;
  }

  /**
   * Chooses the few that people see first, less those that the sweep does not move. The mean gain
   * leads, or else the mean cost: the chance of payback would favour whatever is smallest.
   */
  static List<SweepMeasure> headlines(SweepTable result, List<SweepMeasure> all) {
    BiFunction<Role, String, Stream<String>> figure =
        (role, key) ->
            result.scenario().nameOf(role).map(name -> "outputs." + name + "." + key).stream();
    Predicate<String> isEverywhere =
        path ->
            all.stream()
                .anyMatch(
                    measure ->
                        measure.path.equals(path)
                            && result.points().stream()
                                .filter(SweepPoint::isPossible)
                                .allMatch(point -> measure.at.apply(point).isPresent()));
    List<String> paths = new ArrayList<>();
    Stream.of(Role.NET_GAIN, Role.GAIN)
        .flatMap(role -> figure.apply(role, "mean"))
        .filter(isEverywhere)
        .limit(1)
        .forEach(paths::add);
    figure.apply(Role.TOTAL_COST, "mean").forEach(paths::add);
    paths.addAll(List.of("payback.probability", INTERVAL));
    figure.apply(Role.DURATION, "p50").forEach(paths::add);
    for (SweepMeasure measure : all) {
      String output = measure.path.replaceFirst("\\.[^.]*$", "");
      boolean wanted = result.scenario().input(output).isPresent();
      if (wanted && (measure.path.endsWith(".p50") || measure.label.endsWith(", chance"))) {
        paths.add(measure.path);
      }
    }
    List<SweepMeasure> chosen =
        paths.stream()
            .distinct()
            .flatMap(path -> all.stream().filter(measure -> measure.path.equals(path)))
            .toList();
    List<SweepMeasure> moved = chosen.stream().filter(measure -> measure.varies(result)).toList();
    return (moved.isEmpty() ? chosen : moved).stream().limit(MOST_HEADLINES).toList();
  }

  /** Tells whether it is the mean of the output in a role. */
  boolean isOf(SweepTable result, Role role) {
    return result
        .scenario()
        .nameOf(role)
        .filter(name -> path.equals("outputs." + name + ".mean"))
        .isPresent();
  }

  boolean isInterval() {
    return path.equals(INTERVAL);
  }

  /** Returns its value at a point, or not a number. */
  double value(SweepPoint point) {
    return at.apply(point).map(Estimate::value).orElse(Double.NaN);
  }

  Cell cell(SweepTable result, int point) {
    return at.apply(result.points().get(point))
        .<Cell>map(
            figure ->
                unit.cell(figure.value(), figure.error()).at("sweep.points." + point + "." + path))
        .orElseGet(Cell::blank);
  }

  private boolean varies(SweepTable result) {
    return result.points().stream()
            .filter(SweepPoint::isPossible)
            .map(this::value)
            .distinct()
            .count()
        > 1;
  }

  private static SweepMeasure of(
      BriefSummary output,
      String label,
      String key,
      String word,
      DisplayUnit unit,
      Function<BriefSummary, Estimate> figure) {
    return new SweepMeasure(
        "outputs." + output.name() + "." + key,
        label + ", " + word,
        unit,
        point -> point.output(output.name()).map(figure));
  }

  private static SweepMeasure of(
      String key, String label, DisplayUnit unit, ToDoubleFunction<Recommendation> figure) {
    return new SweepMeasure(
        "checkpoint." + key,
        label,
        unit,
        point -> point.checkpoint().map(advice -> new Estimate(figure.applyAsDouble(advice), 0)));
  }
}
