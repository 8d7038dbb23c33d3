package gpurisk.reports.paper;

import gpurisk.analysis.Evaluation;
import gpurisk.analysis.paper.Contingency;
import gpurisk.analysis.paper.Downside;
import gpurisk.analysis.paper.Funding;
import gpurisk.analysis.paper.PaperFindings;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.Role;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Tile;
import gpurisk.reports.run.RunVerdict;
import java.util.ArrayList;
import java.util.List;

/** The few figures that the first page sets large. */
record HeadlineFigures(PaperFindings paper, Wording wording) {
  /** A chance is given in whole percent, since the inputs are seldom known better. */
  private static final double ROUGH = 0.01;

  List<Tile> tiles() {
    List<Tile> tiles = new ArrayList<>();
    paper.run().figures().payback().map(this::payback).ifPresent(tiles::add);
    paper
        .targets()
        .ifPresent(
            targets ->
                tiles.add(
                    Tile.of(
                        "On budget and on time",
                        chance(targets.both().value(), 0, "targets.both"),
                        "within "
                            + wording.money().exact(targets.budget())
                            + " and "
                            + DisplayUnit.DAYS.exact(targets.deadline()))));
    paper
        .downside()
        .ifPresentOrElse(
            downside -> addDownside(tiles, downside),
            () -> addSpread(tiles, paper.run().figures().main()));
    if (paper.funding().isPresent()) {
      tiles.add(
          paper
              .funding()
              .get()
              .peak()
              .map(this::peakFunding)
              .orElseGet(() -> cashNeeded(paper.funding().get())));
    } else if (paper
        .downside()
        .filter(downside -> downside.measure().summary().sd() != 0)
        .isPresent()) {
      paper.contingency().ifPresent(found -> tiles.add(budget(found)));
    }
    return tiles;
  }

  private Tile payback(PaybackCurve payback) {
    String terms =
        "within "
            + DisplayUnit.MONTHS.exact(paper.scenario().horizon())
            + (isNet()
                ? ", before any loan, tax, discounting and resale"
                : ", before discounting and resale");
    Evaluation figures = paper.run().figures();
    return figures
        .output(Role.PURCHASED_AND_PAID_BACK)
        .filter(_ -> figures.unbought() > 0)
        .map(
            both ->
                Tile.of(
                    "Bought and paid back",
                    chance(
                        both.summary().mean(),
                        both.meanError(),
                        "outputs." + both.name() + ".mean"),
                    terms + "; nothing is bought in " + Wording.often(figures.unbought())))
        .orElseGet(
            () ->
                Tile.of(
                    "Chance of payback",
                    chance(payback.probability(), payback.error(), "payback.probability"),
                    terms));
  }

  private void addDownside(List<Tile> tiles, Downside downside) {
    OutputSummary measure = downside.measure();
    if (downside.chanceOfLoss().isPresent()) {
      Estimate loss = downside.chanceOfLoss().get();
      tiles.add(
          Tile.of(
              "Chance of a loss",
              chance(loss.value(), loss.error(), "downside.chance_of_loss"),
              (wording.labels().sells()
                      ? "after the cost of capital"
                      : "against " + wording.labels().alternative())
                  + (loss.value() > 0
                      ? "; such a loss averages " + wording.money().rough(-downside.meanOfLosses())
                      : "")));
    } else {
      tiles.add(median("Median cost", measure, "half the trials cost more"));
    }
    if (measure.summary().sd() != 0) {
      tiles.add(
          Tile.of(
              measure.role().isGain() ? "Worst tenth" : "Costliest tenth",
              money(downside.worstTenth(), "downside.mean_of_worst_tenth"),
              measure.role().isGain()
                  ? "mean "
                      + (wording.labels().sells() ? "profit" : "gain")
                      + " of the worst tenth of trials"
                  : "mean of the costliest tenth of trials"));
    }
  }

  /** A custom model's output may be a cost or a gain, so neither end is called the bad one. */
  private void addSpread(List<Tile> tiles, OutputSummary main) {
    if (main.isProbability()) {
      return;
    }
    Summary summary = main.summary();
    tiles.add(median("Median", main, "of " + wording.inSentence(main.output())));
    if (summary.sd() != 0) {
      DisplayUnit unit = wording.unit(main);
      String path = "outputs." + main.name();
      paper
          .contingency()
          .ifPresent(
              found ->
                  tiles.add(
                      Tile.of(
                          "Single guess",
                          unit.cell(found.guess()).at("contingency.single_guess"),
                          "every input at its median")));
      tiles.add(
          Tile.of(
              "Lowest tenth",
              unit.cell(summary.meanBelowP10(), summary.percentileError(10))
                  .at(path + ".mean_below_p10"),
              "mean of the trials below P10"));
      tiles.add(
          Tile.of(
              "Highest tenth",
              unit.cell(summary.meanAboveP90(), summary.percentileError(90))
                  .at(path + ".mean_above_p90"),
              "mean of the trials above P90"));
    }
  }

  private Tile median(String label, OutputSummary output, String note) {
    return Tile.of(
        label,
        wording.percentile(output, 50).at("outputs." + output.name() + ".p50"),
        output.summary().sd() == 0 ? "in every trial" : note);
  }

  /**
   * A seller pays its bills from its revenue, so all that it spends would overstate what it must
   * raise.
   */
  private Tile peakFunding(Estimate peak) {
    return Tile.of(
        "Peak funding",
        money(peak, "funding.peak"),
        "at "
            + DisplayUnit.SHARE.exact(paper.scope().confidence())
            + " confidence; the most of the owners' money at stake, after revenue"
            + (isNet() ? ", any loan and tax" : ""));
  }

  private Tile cashNeeded(Funding funding) {
    List<String> notes = new ArrayList<>();
    notes.add(
        (funding.needed().summary().sd() == 0
                ? ""
                : "at " + DisplayUnit.SHARE.exact(paper.scope().confidence()) + " confidence, ")
            + "over "
            + DisplayUnit.MONTHS.exact(paper.scenario().horizon())
            + (isNet() ? ", before any loan and tax" : ""));
    if (funding.upFront().value() > 0) {
      notes.add(
          wording.money().format(funding.upFront().value(), funding.upFront().error())
              + " up front");
    }
    RunVerdict.rentedWork(paper.run())
        .flatMap(_ -> funding.rented())
        .filter(rent -> rent.value() > 0)
        .ifPresent(
            rent ->
                notes.add(
                    "plus "
                        + wording.money().format(rent.value(), rent.error())
                        + " for "
                        + wording.labels().alternative()));
    return Tile.of(
        "Cash needed", money(funding.budget(), "funding.budget"), String.join("; ", notes));
  }

  private Tile budget(Contingency found) {
    return Tile.of(
        "Budget at " + DisplayUnit.SHARE.exact(found.confidence()) + " confidence",
        money(found.budget(), "contingency.budget"),
        found.amount() > 0
            ? "with "
                + wording.money().format(found.amount(), found.budget().error())
                + " of contingency"
            : "needs no contingency");
  }

  private boolean isNet() {
    return paper.scenario().has(Role.NET_GAIN) || paper.scenario().input("loan.amount").isPresent();
  }

  private Cell money(Estimate amount, String path) {
    return wording.money().cell(amount.value(), amount.error()).at(path);
  }

  private static Cell chance(double share, double error, String path) {
    return DisplayUnit.SHARE.cell(share, Math.max(error, ROUGH)).at(path);
  }
}
