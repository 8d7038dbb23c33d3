package gpurisk.reports.compare;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.compare.Standing;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The options, ranked. */
public record CompareReport(OptionRanking result, Wording wording) {
  public CompareReport(OptionRanking result) {
    this(result, new Wording(result.scenario()));
  }

  public static Report of(OptionRanking result) {
    CompareReport parts = new CompareReport(result);
    Report report = parts.wording.report(result);
    report
        .section("")
        .add(Block.lead(parts.verdict()))
        .addFull(Wording.warnings(result.warnings()))
        .add(parts.table().primary(), parts.note())
        .addFull(parts.chart());
    return report;
  }

  /** Returns the verdict, the chart and the table under a heading, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading).add(Block.paragraph(verdict()), chart(), table(), note());
  }

  public String verdict() {
    Standing best = result.best();
    List<Standing> close = result.withinError();
    List<String> sentences = new ArrayList<>();
    if (!close.isEmpty()) {
      boolean same = close.stream().allMatch(c -> c.behind().min() == 0 && c.behind().max() == 0);
      List<String> names = new ArrayList<>(List.of(subject(best)));
      close.forEach(standing -> names.add(name(standing)));
      sentences.add(
          NameLists.inWords(names)
              + (same
                  ? " come to the same in every trial."
                  : " are within sampling error of each other, so these trials can't rank them."));
    }
    List<Standing> beaten = result.others().stream().filter(s -> !s.withinError()).toList();
    for (Standing other : beaten) {
      boolean next = other.name().equals(beaten.getFirst().name());
      if (next || other.rented()) {
        sentences.add((next ? subject(best) : "It") + beats(other));
      }
    }
    Standing likeliest =
        result.ranking().stream()
            .max(Comparator.comparingDouble(Standing::chanceBest))
            .orElse(best);
    if (!likeliest.withinError()
        && likeliest.chanceBest()
            > best.chanceBest() + best.chanceError() + likeliest.chanceError()) {
      sentences.add(
          "But "
              + name(likeliest)
              + " is best most often, in "
              + DisplayUnit.SHARE.rough(likeliest.chanceBest())
              + " of trials.");
    }
    return String.join(" ", sentences);
  }

  public Table table() {
    Table table =
        Table.of(
                result.measure().label(),
                "Option",
                "Mean",
                "P10",
                "P50",
                "P90",
                "Chance best",
                "Regret")
            .byColumn();
    for (Standing standing : result.ranking()) {
      String path = "compare.options." + standing.name() + ".";
      OutputSummary outcome = standing.outcome();
      table
          .row(
              standing.name(),
              wording.mean(outcome).at(path + "mean"),
              wording.percentile(outcome, 10).at(path + "p10"),
              wording.percentile(outcome, 50).at(path + "p50"),
              wording.percentile(outcome, 90).at(path + "p90"),
              DisplayUnit.SHARE
                  .cell(standing.chanceBest(), standing.chanceError())
                  .at(path + "chance_best"),
              unit()
                  .cell(standing.regret().mean(), standing.regret().meanError())
                  .at(path + "regret"))
          .emphasiseIf(standing.withinError());
    }
    return table;
  }

  public Bars chart() {
    String label = result.measure().label();
    Bars bars = Bars.horizontal(label + ", by option", "Option", "Mean", unit().axis(label));
    for (Standing standing : result.ranking()) {
      Summary summary = standing.outcome().summary();
      bars.bar(standing.name(), summary.mean(), summary.percentile(10), summary.percentile(90))
          .emphasiseIf(standing.withinError());
    }
    return bars;
  }

  public Block note() {
    return Block.note(
        "Every option meets the same trials, and the "
            + (result.maximize() ? "highest" : "lowest")
            + " mean ranks first. Regret is the mean shortfall against each trial's best option. "
            + Wording.CONVENTION);
  }

  private String beats(Standing other) {
    String gap = unit().rough(other.behind().mean());
    boolean certain = other.behind().min() == other.behind().max();
    boolean money = unit().kind() == DisplayUnit.Kind.MONEY;
    String margin =
        money
            ? (result.maximize() ? "gains " + gap + " more" : "saves " + gap)
            : "its "
                + result.measure().name()
                + " is "
                + gap
                + (result.maximize() ? " higher" : " lower");
    String often =
        other.chanceBehind() == 1
            ? "every trial"
            : DisplayUnit.SHARE.rough(other.chanceBehind()) + " of trials";
    return " beats "
        + name(other)
        + (certain ? " and " + margin : " in " + often + " and " + margin + " on average")
        + ".";
  }

  private DisplayUnit unit() {
    return wording.unit(result.measure().unit());
  }

  /** Starts a sentence, and leaves a name as the user wrote it. */
  static String subject(Standing standing) {
    return standing.rented() ? "Renting" : "Option " + standing.name();
  }

  static String name(Standing standing) {
    return standing.rented() ? "renting" : standing.name();
  }
}
