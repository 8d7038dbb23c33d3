package gpurisk.reports.breakeven;

import gpurisk.analysis.breakeven.BreakevenCurve;
import gpurisk.analysis.breakeven.Crossing;
import gpurisk.analysis.breakeven.ProbedPoint;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Table;
import gpurisk.scenarios.compile.Labels;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Where a condition turns. */
public record BreakevenReport(BreakevenCurve result, Wording wording) {
  public BreakevenReport(BreakevenCurve result) {
    this(result, new Wording(result.scenario()));
  }

  public static Report of(BreakevenCurve result) {
    BreakevenReport parts = new BreakevenReport(result);
    Report report = parts.wording.report(result);
    report
        .section("")
        .add(Block.lead(parts.verdict()))
        .addFull(
            Wording.warnings(result.warnings()),
            parts.table(result.varied().path()).primary().abridgedTo(parts.table(parts.label())))
        .add(parts.chart(), parts.note());
    return report;
  }

  public String verdict() {
    return words().text();
  }

  /** Returns a row for each crossing, or one that says there is none, and how far each is true. */
  private Table table(String path) {
    Table table = Table.of("", "Input", "Break-even", "Holds", "From", "To");

    List<Crossing> crossings = result.crossings();
    List<Cell> stops =
        new ArrayList<>(List.of(unit().cell(result.low()).at("breakeven.between.0")));
    for (int i = 0; i < crossings.size(); i++) {
      Crossing crossing = crossings.get(i);
      Cell.Figure value = unit().cell(crossing.value(), BreakevenVerdict.error(crossing));
      stops.add(
          (result.varied().whole() ? value.exact() : value)
              .at("breakeven.crossings." + i + ".value"));
    }
    stops.add(unit().cell(result.high()).at("breakeven.between.1"));
    for (int i = 0; i < crossings.size(); i++) {
      int from = crossings.get(i).holdsAbove() ? i + 1 : i;
      Cell side = Cell.text(crossings.get(i).side());
      table.row(path, stops.get(i + 1), side, stops.get(from), stops.get(from + 1));
    }
    return table.isEmpty()
        ? table.row(path, Cell.blank(), Cell.text(result.side()), stops.get(0), stops.get(1))
        : table;
  }

  /** Returns the tested number against the varied one, around the crossings and today's value. */
  public LineChart chart() {
    List<ProbedPoint> points = shown();
    String tested = Labels.capitalised(words().tested());
    LineChart chart =
        LineChart.of(
                tested,
                unit().axis(label()),
                wording
                    .unit(result.condition().path().replaceFirst("\\.[^.]*$", ""), result.tested())
                    .axis(tested))
            .line(
                "",
                points.stream().mapToDouble(ProbedPoint::at).toArray(),
                points.stream().mapToDouble(ProbedPoint::figure).toArray())
            .level("Limit", result.condition().limit());
    result.crossings().forEach(crossing -> chart.marker("Break-even", crossing.value()));
    return chart;
  }

  public Block note() {
    List<String> sentences = new ArrayList<>();
    result
        .varied()
        .formula()
        .ifPresent(formula -> sentences.add("A constant takes the place of " + formula + "."));
    if (result.curve().stream().anyMatch(point -> point.error() > 0) || !errors().isEmpty()) {
      sentences.add("Most of the curve is from the first trials only.");
    }
    if (!errors().isEmpty()) {
      sentences.add("A break-even is from all of them: " + String.join("; ", errors()) + ".");
    }
    sentences.add("The search can miss a narrow window between two of the values that it tries.");
    return Block.note(String.join(" ", sentences));
  }

  /** Gives the sampling error of each crossing that has one, known or not. */
  private List<String> errors() {
    return result.crossings().stream()
        .filter(crossing -> crossing.error() != 0)
        .map(
            crossing ->
                words().value(crossing)
                    + (Double.isNaN(crossing.error())
                        ? " has an unknown sampling error"
                        : " has a sampling error of " + unit().rough(crossing.error())))
        .toList();
  }

  private List<ProbedPoint> shown() {
    List<ProbedPoint> finite =
        result.curve().stream().filter(point -> Double.isFinite(point.figure())).toList();
    DoubleSummaryStatistics marks =
        result.crossings().stream().mapToDouble(Crossing::value).summaryStatistics();
    if (Double.isFinite(result.varied().current())) {
      marks.accept(result.varied().current());
    }
    double reach = Math.max(Math.abs(marks.getMin()), Math.abs(marks.getMax()));
    List<ProbedPoint> near =
        finite.stream()
            .filter(
                point ->
                    point.at() >= marks.getMin() - reach && point.at() <= marks.getMax() + reach)
            .toList();
    return near.size() >= 4 ? near : finite;
  }

  private BreakevenVerdict words() {
    return new BreakevenVerdict(result, unit());
  }

  private DisplayUnit unit() {
    return wording.unit(result.varied().path(), result.varied().unit());
  }

  private String label() {
    return wording.labels().of(result.varied().path());
  }
}
