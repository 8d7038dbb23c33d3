package gpurisk.reports.sweep;

import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.analysis.sweep.SweepPoint;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.models.declare.Role;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.run.RunVerdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sweep: curves for one axis, heat maps for two, and a row for each point. */
public final class SweepReport {
  private static final int TERMINAL_ROWS = 60;

  private final SweepTable result;
  private final SweepGrid sweep;
  private final List<SweepPoint> points;
  private final List<DisplayUnit> units;
  private final Wording wording;

  private SweepReport(SweepTable result) {
    this.result = result;
    sweep = result.grid();
    points = result.points();
    wording = new Wording(result.scenario());
    units =
        IntStream.range(0, sweep.axes().size())
            .mapToObj(axis -> wording.unit(sweep.axes().get(axis).path(), result.units().get(axis)))
            .toList();
  }

  public static Report of(SweepTable result) {
    return new SweepReport(result).report();
  }

  private Report report() {
    List<SweepMeasure> all = SweepMeasure.all(result);
    List<SweepMeasure> headlines = SweepMeasure.headlines(result, all);
    Report report = wording.report(result);
    Section section =
        report
            .section("")
            .add(Block.lead(lead(headlines)))
            .addFull(Wording.warnings(result.errors()), Wording.warnings(result.warnings()));
    for (SweepMeasure measure : headlines) {
      if (sweep.axes().size() == 2) {
        section.addFull(heatMap(measure));
      } else if (sweep.axes().size() == 1 && isNumeric(sweep.axes().getFirst())) {
        section.addFull(curve(measure));
      }
    }
    section.addTerminal(table(headlines, true, TERMINAL_ROWS, false).byColumn());
    if (points.size() > TERMINAL_ROWS) {
      section.addTerminal(
          Block.note(
              "These are the first "
                  + TERMINAL_ROWS
                  + " points; "
                  + Parameter.FORMAT
                  + " csv has all."));
    }
    section.add(
        Block.note(
            "Every point has the same draws."
                + (headlines.stream().anyMatch(measure -> measure.path().endsWith(".p50"))
                    ? " P50 is the value that half of trials do not exceed."
                    : "")));
    boolean anyImpossible = !points.stream().allMatch(SweepPoint::isPossible);
    Table brief = table(headlines, true, points.size(), anyImpossible).byColumn();
    report
        .section("Points")
        .fullOnly()
        .newPage()
        .add(
            table(all, false, points.size(), true).primary().abridgedTo(brief),
            Block.note("The CSV, the workbook and the JSON have every output at each point."));
    return report;
  }

  private String lead(List<SweepMeasure> headlines) {
    long impossible = points.stream().filter(point -> !point.isPossible()).count();
    // Whoever varies failures or saves has come for the interval too.
    boolean aboutFailures =
        sweep.axes().stream()
            .anyMatch(axis -> axis.path().matches("(reliability|checkpoint)\\..*"));
    return Stream.concat(
                headlines.stream().limit(1),
                headlines.stream().skip(1).filter(measure -> aboutFailures && measure.isInterval()))
            .map(this::range)
            .collect(Collectors.joining())
        + (impossible == 0
            ? ""
            : NumberText.grouped(impossible)
                + " of "
                + NumberText.grouped(points.size())
                + (impossible == 1 ? " is impossible." : " are impossible."));
  }

  private String range(SweepMeasure measure) {
    List<Integer> ranked =
        IntStream.range(0, points.size())
            .filter(point -> !Double.isNaN(measure.value(points.get(point))))
            .boxed()
            .sorted(Comparator.comparingDouble(point -> measure.value(points.get(point))))
            .toList();
    if (ranked.isEmpty()) {
      return "";
    }
    double low = measure.value(points.get(ranked.getFirst()));
    double high = measure.value(points.get(ranked.getLast()));
    List<String> ends = measure.unit().formatAll(low, high);
    String subject = measure.label() + (measure.label().contains(",") ? ", " : " ");
    if (low == high) {
      return subject + "is " + ends.getFirst() + " throughout. ";
    }
    if (!measure.isOf(result, Role.GAIN) && !measure.isOf(result, Role.NET_GAIN)) {
      return subject
          + "runs from "
          + ends.getFirst()
          + " ("
          + name(ranked.getFirst())
          + ") to "
          + ends.getLast()
          + " ("
          + name(ranked.getLast())
          + "). "
          + (RunVerdict.hasUnpricedWork(result.scenario())
                  && measure.unit().kind() == DisplayUnit.Kind.MONEY
              ? RunVerdict.UNPRICED + " "
              : "");
    }
    return "Among these points, the mean "
        + wording.gain()
        + (measure.isOf(result, Role.NET_GAIN) ? ", after any loan and tax," : "")
        + " is highest at "
        + name(ranked.getLast())
        + ", with "
        + ends.getLast()
        + ", and lowest at "
        + name(ranked.getFirst())
        + ", with "
        + ends.getFirst()
        + ". "
        + (high < 0 ? "Every point loses on average. " : "");
  }

  private String name(int point) {
    return NameLists.inFull(
        IntStream.range(0, sweep.axes().size())
            .mapToObj(
                axis ->
                    wording.labels().inSentence(sweep.axes().get(axis).path())
                        + " = "
                        + labels(axis).get(sweep.index(point, axis)))
            .toList());
  }

  private String label(SweepAxis axis) {
    return wording.labels().of(axis.path());
  }

  /** Heads its columns with labels for a reader, or with paths for a program. */
  private Table table(List<SweepMeasure> measures, boolean labelled, int most, boolean withErrors) {
    List<String> heads = new ArrayList<>();
    sweep.axes().forEach(axis -> heads.add(labelled ? label(axis) : axis.path()));
    measures.forEach(measure -> heads.add(labelled ? measure.label() : measure.path()));
    if (withErrors) {
      heads.add("error");
    }
    Table table = Table.of("", heads);
    for (int point = 0; point < Math.min(most, points.size()); point++) {
      List<Cell> cells = new ArrayList<>();
      for (int axis = 0; axis < sweep.axes().size(); axis++) {
        cells.add(value(axis, sweep.index(point, axis)));
      }
      for (SweepMeasure measure : measures) {
        cells.add(measure.cell(result, point));
      }
      if (withErrors) {
        cells.add(Cell.text(inWords(points.get(point).errors())));
      }
      table.row(cells).flagIf(!points.get(point).isPossible());
    }
    return table;
  }

  private Cell value(int axis, int index) {
    OptionalDouble number = sweep.axes().get(axis).number(index);
    return number.isPresent()
        ? units.get(axis).cell(number.getAsDouble()).exact()
        : Cell.code(sweep.axes().get(axis).formulas().get(index));
  }

  private HeatMap heatMap(SweepMeasure measure) {
    List<String> rows = labels(0);
    List<String> columns = labels(1);
    HeatMap map =
        HeatMap.of(
            measure.label(),
            measure.unit().axis(measure.label()),
            label(sweep.axes().getFirst()),
            label(sweep.axes().getLast()),
            columns);
    for (int row = 0; row < rows.size(); row++) {
      List<SweepPoint> across = points.subList(row * columns.size(), (row + 1) * columns.size());
      map.row(rows.get(row), across.stream().mapToDouble(measure::value).toArray());
    }
    return map;
  }

  private LineChart curve(SweepMeasure measure) {
    SweepAxis axis = sweep.axes().getFirst();
    double[] xs = numbers(axis);
    List<Integer> order =
        IntStream.range(0, xs.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> xs[i]))
            .toList();
    return LineChart.of(
            measure.label(),
            units.getFirst().axis(label(axis)),
            measure.unit().axis(measure.label()))
        .line(
            "",
            order.stream().mapToDouble(i -> xs[i]).toArray(),
            order.stream().map(points::get).mapToDouble(measure::value).toArray());
  }

  private List<String> labels(int index) {
    SweepAxis axis = sweep.axes().get(index);
    if (!isNumeric(axis)) {
      return axis.formulas();
    }
    return IntStream.range(0, axis.size())
        .mapToObj(i -> units.get(index).exact(axis.number(i).orElseThrow()))
        .toList();
  }

  private static double[] numbers(SweepAxis axis) {
    return IntStream.range(0, axis.size()).mapToDouble(i -> axis.number(i).orElseThrow()).toArray();
  }

  private static boolean isNumeric(SweepAxis axis) {
    return IntStream.range(0, axis.size()).allMatch(i -> axis.number(i).isPresent());
  }

  private static String inWords(List<Diagnostic> problems) {
    return problems.stream().map(Diagnostic::withoutPlace).collect(Collectors.joining(". "));
  }
}
