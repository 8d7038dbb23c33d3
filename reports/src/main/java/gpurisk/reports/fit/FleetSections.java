package gpurisk.reports.fit;

import gpurisk.analysis.fit.Estimate;
import gpurisk.analysis.fit.FaultsFit;
import gpurisk.analysis.fit.JobsFit;
import gpurisk.analysis.fit.Period;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.Unit;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Describes the fits to a fleet's own records: {@code faults} and {@code jobs}. */
final class FleetSections {
  private static final int STEPS = 60;

  private FleetSections() {}

  static void faults(Section section, FaultsFit fit) {
    Estimate rate = fit.rate().estimate();
    Estimate repair = fit.repairHours();
    Double shape = fit.shape();
    Table figures = estimates().row("Faults per 1,000 node-days", cells(Unit.NUMBER, rate));
    if (repair != null) {
      figures.row("Mean repair time", cells(Unit.HOURS, repair));
    }
    if (shape != null) {
      figures.row("Shape of the gaps", Unit.NUMBER.cell(shape));
    }
    double[] days =
        IntStream.rangeClosed(0, STEPS).mapToDouble(step -> fit.days() * step / STEPS).toArray();
    double[] counts =
        Arrays.stream(days)
            .map(day -> (double) fit.faultDays().stream().filter(at -> at <= day).count())
            .toArray();
    section.add(
        Block.lead(
            "%s faults on %s nodes in %s give a rate of %s per 1,000 node-days (P10 to P90)."
                .formatted(
                    Unit.COUNT.format(fit.rate().events()),
                    Unit.COUNT.format(fit.nodes()),
                    Unit.DAYS.format(fit.days()),
                    Unit.NUMBER.range(rate.p10(), rate.p90()))),
        figures,
        LineChart.of(
                "Faults so far against a steady rate",
                Unit.NUMBER.axis("Day"),
                Unit.NUMBER.axis("Faults"))
            .steps("Faults", days, counts)
            .band(
                "Rate P10",
                "Rate P90",
                days,
                expected(fit, days, rate.p10()),
                expected(fit, days, rate.p90())));
  }

  static void jobs(Section section, JobsFit fit) {
    Table months = Table.of("Allocated, by month", "Month", "Utilization", "Days covered");
    for (Period month : fit.months()) {
      months.row(
          month.month().toString(),
          Unit.SHARE.cell(month.mean()),
          Unit.NUMBER.cell(month.weight() / 24));
    }
    section.add(
        Block.lead(
            "%s jobs held %s from %s to %s, which is %s of the cluster."
                .formatted(
                    Unit.COUNT.format((double) fit.jobs()),
                    Unit.GPU_HOURS.format(fit.gpuHours()),
                    fit.from(),
                    fit.to(),
                    Unit.SHARE.format(fit.utilization()))),
        estimates()
            .row("Long-run utilization", cells(Unit.SHARE, fit.level()))
            .row("Node failures per GPU-year", cells(Unit.NUMBER, fit.failures().estimate())),
        SeriesSections.overTime(fit.periods(), fit.level(), Unit.SHARE.axis("Utilization")),
        months.byColumn());
  }

  private static Table estimates() {
    return Table.of("", "", "Observed", "P10", "P90");
  }

  private static Cell[] cells(Unit unit, Estimate estimate) {
    return unit.cells(estimate.value(), estimate.p10(), estimate.p90());
  }

  private static double[] expected(FaultsFit fit, double[] days, double rate) {
    return Arrays.stream(days).map(day -> rate * fit.nodes() * day / 1000).toArray();
  }
}
