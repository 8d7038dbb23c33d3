package gpurisk.reports.checkpoint;

import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.checkpoint.CurrentInterval;
import gpurisk.analysis.checkpoint.Framework;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.interval.Waste;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How often to save. Its parts serve other reports too. */
public record CheckpointReport(IntervalAdvice result) {
  public static Report of(IntervalAdvice result) {
    CheckpointReport parts = new CheckpointReport(result);
    Report report =
        Report.of(
            result.standalone() ? "How often to checkpoint" : result.scenario().identity().name(),
            new Wording(result.scenario()).followedByVariant(parts.method(), result));
    report
        .section("")
        .add(Block.lead(parts.verdict()))
        .addFull(Wording.warnings(result.warnings()))
        .add(Block.paragraph(parts.current()), parts.settings());
    parts.addDetail(report.section("Waste by interval"));
    return report;
  }

  /** Returns the whole advice under one heading. */
  public Section section(String heading) {
    Section section = Section.of(heading);
    return addDetail(section.add(Block.paragraph(verdict()), Block.paragraph(current())));
  }

  /** Returns the waste against the interval, in all and by kind. */
  public LineChart curve() {
    double[] minutes = along(Waste::minutes);
    LineChart chart =
        LineChart.of(
                "", DisplayUnit.MINUTES.axis("Interval").log(), DisplayUnit.SHARE.axis("Waste"))
            .line("All waste", minutes, along(Waste::total))
            .line("Saving", minutes, along(Waste::saving))
            .line("Lost work", minutes, along(Waste::lostWork));
    if (result.best().restarts() > 0) {
      chart.line("Restarts", minutes, along(Waste::restarts));
    }
    if (result.best().writeCost() > 0) {
      chart.line("Write cost", minutes, along(Waste::writeCost));
    }
    chart.marker("Recommended", result.recommendation().minutes());
    result.current().ifPresent(now -> chart.marker("Now", now.waste().minutes()));
    return chart;
  }

  public String verdict() {
    Recommendation advice = result.recommendation();
    String every =
        "Checkpoint every "
            + DisplayUnit.MINUTES.format(advice.minutes())
            + (result.steps().isEmpty() ? "" : ", or " + steps(result.steps().getAsLong()));
    if (Double.isInfinite(result.mtbfHours())) {
      return every + ", the longest that we advise: with no failures, a save protects nothing.";
    }
    if (advice.efficiency() < 0.001) {
      return every
          + ", but even so the job makes almost no progress: it fails every "
          + DisplayUnit.MINUTES.format(60 * result.mtbfHours())
          + ", sooner than it can restart and save.";
    }
    return Wording.sentences(every + ".", band(advice), drift(result.scenario()));
  }

  /** Says that the advice is for the start, where failures or saves change by month. */
  public static String drift(ScenarioFacts scenario) {
    return scenario.inputs().stream()
            .anyMatch(
                input ->
                    input.monthly()
                        && input.path().matches("(reliability|checkpoint)\\.(?!repair|interval).*"))
        ? "This is for the first month; the scenario's failures or saves change after it."
        : "";
  }

  /** Says what the recommended interval wastes, and how far one may stray from it. */
  public static String band(Recommendation advice) {
    return "That wastes "
        + DisplayUnit.SHARE.format(1 - advice.efficiency())
        + " on saves, lost work and restarts; anywhere from "
        + DisplayUnit.MINUTES.range(advice.shortestMinutes(), advice.longestMinutes())
        + " wastes at most a tenth more.";
  }

  /** Says what the interval in use loses, or nothing if there is none. */
  public String current() {
    if (result.current().isEmpty()) {
      return "";
    }
    CurrentInterval now = result.current().get();
    String opening =
        "The present interval, "
            + DisplayUnit.MINUTES.format(now.waste().minutes())
            + ", wastes "
            + DisplayUnit.SHARE.format(now.waste().total());
    if (now.waste().total() <= 1.005 * result.best().total()) {
      return opening + ", so there is nothing to gain by changing it.";
    }
    if (now.waste().efficiency() < 0.001) {
      return opening + ": with it the job makes almost no progress.";
    }
    return opening
        + ". Against the recommendation it "
        + loss(now.daily(), "loses ", "gains ", " of work")
        + " for each day that the job runs."
        + now.overRun()
            .filter(loss -> Double.isFinite(loss.hours()))
            .map(loss -> " Over the run it " + loss(loss, "adds ", "saves ", "") + ", on average.")
            .orElse("");
  }

  private String loss(CurrentInterval.Loss loss, String worse, String better, String what) {
    double hours = Math.abs(loss.hours());
    String time =
        (hours < 1 ? DisplayUnit.MINUTES.format(60 * hours) : DisplayUnit.HOURS.format(hours))
            + what;
    String money = new Wording(result.scenario()).money().format(loss.cost());
    return loss.hours() < 0
        ? better + time + (Double.isNaN(loss.cost()) ? "" : " but costs " + money + " more")
        : worse + time + (Double.isNaN(loss.cost()) ? "" : " and " + money);
  }

  private Section addDetail(Section section) {
    return section.add(curve(), shares(), otherRates(), Block.note(estimates()));
  }

  private Block settings() {
    List<String> lines = new ArrayList<>();
    result
        .steps()
        .ifPresent(
            steps -> {
              for (Framework framework : Framework.values()) {
                String setting = framework.setting(steps);
                lines.add(setting + "  # " + framework.label());
              }
            });
    return Block.code(String.join("\n", lines));
  }

  private Table shares() {
    Table table =
        Table.of("", "", "Interval", "Saving", "Lost work", "Restarts", "Writes", "All waste");
    addShares(table, "Recommended", result.best());
    result.current().ifPresent(now -> addShares(table, "Now", now.waste()));
    return table;
  }

  private static void addShares(Table table, String label, Waste waste) {
    List<Cell> cells =
        new ArrayList<>(List.of(Cell.text(label), DisplayUnit.MINUTES.cell(waste.minutes())));
    cells.addAll(
        List.of(
            DisplayUnit.SHARE.cells(
                waste.saving(),
                waste.lostWork(),
                waste.restarts(),
                waste.writeCost(),
                waste.total())));
    table.row(cells);
  }

  private Table otherRates() {
    Table table =
        Table.of("", "If failures come", "Best interval", "Its waste", "Waste if unchanged");
    for (IntervalAdvice.AtRate other : result.otherRates()) {
      table.row(
          DisplayUnit.NUMBER.exact(other.factor()) + " times as often",
          DisplayUnit.MINUTES.cell(other.minutes()),
          DisplayUnit.SHARE.cell(other.waste()),
          DisplayUnit.SHARE.cell(other.wasteIfKept()));
    }
    return table.byColumn();
  }

  private String estimates() {
    return Double.isInfinite(result.mtbfHours())
        ? ""
        : "The job fails every "
            + DisplayUnit.HOURS.format(result.mtbfHours())
            + " on average. From that and the stall alone, Young's formula gives "
            + DisplayUnit.MINUTES.format(result.youngMinutes())
            + " and Daly's "
            + DisplayUnit.MINUTES.format(result.dalyMinutes())
            + ".";
  }

  private String method() {
    String seed = ", seed " + result.settings().seed();
    return switch (result.method()) {
      case EXACT -> "Exact, for failures that come evenly";
      case SAMPLED -> "Averaged over the uncertain inputs" + seed;
      case PLAYED -> "From runs played out on shared draws" + seed;
    };
  }

  private double[] along(ToDoubleFunction<Waste> figure) {
    return result.curve().stream().mapToDouble(figure).toArray();
  }

  private static String steps(long count) {
    return count == 1 ? "every step" : DisplayUnit.COUNT.exact((double) count) + " steps";
  }
}
