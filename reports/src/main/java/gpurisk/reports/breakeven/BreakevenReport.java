package gpurisk.reports.breakeven;

import gpurisk.analysis.breakeven.BreakevenCurve;
import gpurisk.analysis.breakeven.BreakevenSearch;
import gpurisk.analysis.breakeven.Crossing;
import gpurisk.analysis.breakeven.ProbedPoint;
import gpurisk.analysis.breakeven.VariedInput;
import gpurisk.models.declare.Role;
import gpurisk.problems.Parameter;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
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
        .addFull(Wording.warnings(result.warnings()), parts.table().primary())
        .add(parts.chart(), parts.note());
    return report;
  }

  /** Returns the verdict and the chart under a heading, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading).add(Block.paragraph(verdict()), chart(), note());
  }

  public String verdict() {
    boolean gross =
        result.condition().equals(BreakevenSearch.GAINS) && result.scenario().has(Role.NET_GAIN);
    return gross
        ? turns("Before any loan and tax, it")
            + " To count them, use "
            + Parameter.UNTIL
            + " 'outputs.net_npv.mean >= 0'."
        : turns("It");
  }

  private String turns(String subject) {
    VariedInput varied = result.varied();
    String claim =
        result.condition().equals(BreakevenSearch.GAINS)
            ? subject + " beats renting on average"
            : "The condition " + result.condition().text() + " holds";
    String now =
        Double.isFinite(varied.current())
            ? (varied.formula().isPresent() ? " The scenario's median is " : " The scenario has ")
                + unit()
                    .format(
                        varied.current(),
                        varied.formula().isPresent() ? Math.abs(varied.current()) / 200 : 0)
                + "."
            : "";
    if (result.crossings().isEmpty()) {
      return "There is no break-even. %s %s: at %s value of %s from %s to %s.%s"
          .formatted(
              claim,
              result.everywhere() ? "everywhere" : "nowhere",
              result.everywhere() ? "every" : "no",
              varied.path(),
              unit().format(result.curve().getFirst().at()),
              unit().format(result.curve().getLast().at()),
              now);
    }
    return claim
        + " when "
        + varied.path()
        + " is "
        + String.join(", or ", stretches())
        + "."
        + now;
  }

  /** Returns a row for each crossing, or one that says there is none. */
  public Table table() {
    Table table = Table.of("", "Input", "Break-even", "Holds");
    String path = result.varied().path();
    for (int i = 0; i < result.crossings().size(); i++) {
      Crossing crossing = result.crossings().get(i);
      Cell value =
          unit().cell(crossing.value(), error(crossing)).at("breakeven.crossings." + i + ".value");
      table.row(path, value, Cell.text(crossing.side()));
    }
    return table.isEmpty()
        ? table.row(path, Cell.blank(), Cell.text(result.everywhere() ? "everywhere" : "nowhere"))
        : table;
  }

  /** Returns the tested number against the varied one, around the crossings and today's value. */
  public LineChart chart() {
    List<ProbedPoint> points = shown();
    String tested = result.condition().path();
    LineChart chart =
        LineChart.of(
                tested,
                unit().axis(result.varied().path()),
                wording.unit(result.tested()).axis(tested))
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
    if (result.nearest().filter(c -> c.error() > 0).isPresent()) {
      sentences.add(
          "The curve is from the first trials; the break-even is from all of them, and is good to "
              + unit().rough(result.nearest().orElseThrow().error())
              + ".");
    }
    return Block.note(String.join(" ", sentences));
  }

  /** Returns each stretch over which the condition holds, in words. */
  private List<String> stretches() {
    List<Crossing> crossings = result.crossings();
    List<String> stretches = new ArrayList<>();
    for (int i = 0; i < crossings.size(); i++) {
      Crossing crossing = crossings.get(i);
      if (crossing.holdsAbove()) {
        boolean ends = i + 1 < crossings.size() && !crossings.get(i + 1).holdsAbove();
        stretches.add(
            ends
                ? "from " + value(crossing) + " to " + value(crossings.get(i + 1))
                : "at least " + value(crossing));
      } else if (i == 0 || !crossings.get(i - 1).holdsAbove()) {
        stretches.add("at most " + value(crossing));
      }
    }
    return stretches;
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

  private String value(Crossing crossing) {
    return result.varied().whole()
        ? unit().exact(crossing.value())
        : unit().format(crossing.value(), error(crossing));
  }

  private DisplayUnit unit() {
    return wording.unit(result.varied().unit());
  }

  private static double error(Crossing crossing) {
    return Double.isNaN(crossing.error()) ? 0 : crossing.error();
  }
}
