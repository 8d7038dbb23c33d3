package gpurisk.reports.paper;

import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.paper.PaperFindings;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.models.declare.Role;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.cases.CasesReport;
import gpurisk.reports.compare.CompareReport;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.Tile;
import gpurisk.reports.run.RunTables;
import gpurisk.reports.run.RunVerdict;
import gpurisk.scenarios.read.Overrides;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What someone who reads one page must know. */
record FirstPage(PaperFindings paper, Wording wording) {
  /** The outputs that the page has room for. */
  static final int MOST_ROWS = 5;

  Section section() {
    RunSummary run = paper.run();
    RunTables tables = new RunTables(run);
    boolean varies =
        run.figures().outputs().stream().anyMatch(o -> o.summary().min() != o.summary().max());
    Section section = Section.of("");
    section.add(
        Block.lead(RunVerdict.of(run)),
        Block.paragraph(run.scenario().identity().description().strip()),
        Block.paragraph(overrides()),
        Block.tiles(tiles()),
        tables.percentiles("", headlines()));
    if (run.figures().breakdown().isEmpty() && run.figures().outputs().size() <= MOST_ROWS) {
      section.add(tables.chances());
    }
    return section.add(
        Block.note(
            varies
                ? convention()
                : "Every trial gives the same result, so there is no range to show."),
        drivers(),
        Block.paragraph(choices()),
        Block.warnings(cautions()));
  }

  private String convention() {
    boolean npv = paper.run().scenario().has(Role.GAIN);
    return "A trial is one possible future, with every uncertain input drawn afresh. P10, P50 and"
        + " P90 are the values that 10%, 50% and 90% of trials do not exceed, so a P90 cost"
        + " is the high one"
        + (npv ? ", and a P10 gain the poor one. NPV is net present value." : ".");
  }

  /** A reader must not take a variant for the scenario as it was written. */
  private String overrides() {
    Overrides overrides = paper.overrides();
    List<String> parts = new ArrayList<>();
    if (overrides.option() != null) {
      parts.add("option " + overrides.option());
    }
    if (overrides.caseName() != null) {
      parts.add("case " + overrides.caseName());
    }
    overrides.changes().forEach(change -> parts.add(change.path() + " = " + change.formula()));
    return parts.isEmpty()
        ? ""
        : "These figures are for the scenario with " + NameLists.inWords(parts) + ".";
  }

  private List<OutputSummary> headlines() {
    RunSummary run = paper.run();
    if (run.figures().breakdown().isEmpty()) {
      return run.figures().outputs().stream()
          .filter(o -> !o.isProbability())
          .limit(MOST_ROWS)
          .toList();
    }
    return run.figures().outputs().stream()
        .filter(output -> output.role().prominence() == Role.Prominence.HEADLINE)
        .sorted(Comparator.comparing(OutputSummary::role))
        .toList();
  }

  private List<Tile> tiles() {
    RunSummary run = paper.run();
    OutputSummary main = run.figures().main();
    DisplayUnit unit = wording.unit(main);
    boolean cost = !run.figures().breakdown().isEmpty();
    List<Tile> tiles = new ArrayList<>();
    run.figures()
        .payback()
        .ifPresent(
            payback ->
                tiles.add(
                    Tile.of(
                        "Chance of payback",
                        DisplayUnit.SHARE
                            .cell(payback.probability(), Math.max(payback.error(), 0.01))
                            .at("payback.probability"),
                        "within "
                            + DisplayUnit.MONTHS.exact(run.scenario().horizon())
                            + ", against renting")));
    paper
        .targets()
        .ifPresent(
            targets ->
                tiles.add(
                    Tile.of(
                        "On budget and on time",
                        DisplayUnit.SHARE.cell(targets.both().value(), 0.01).at("targets.both"),
                        "within "
                            + unit.exact(targets.budget())
                            + " and "
                            + DisplayUnit.DAYS.exact(targets.deadline()))));
    if (main.isProbability()) {
      return tiles;
    }
    String path = "outputs." + main.name();
    tiles.add(
        Tile.of(
            cost ? "Median cost" : "Median",
            wording.percentile(main, 50).at(path + ".p50"),
            main.summary().sd() == 0
                ? "in every trial"
                : cost ? "half the trials cost more" : "of " + main.name()));
    if (main.summary().sd() == 0) {
      return tiles;
    }
    paper
        .contingency()
        .ifPresent(
            found ->
                tiles.add(
                    cost
                        ? Tile.of(
                            "Budget at "
                                + DisplayUnit.SHARE.exact(found.confidence())
                                + " confidence",
                            unit.cell(found.budget().value(), found.budget().error())
                                .at("contingency.budget"),
                            found.amount() > 0
                                ? "with "
                                    + unit.format(found.amount(), found.budget().error())
                                    + " of contingency"
                                : "needs no contingency")
                        : Tile.of(
                            "Single guess",
                            unit.cell(found.guess()).at("contingency.single_guess"),
                            "every input at its median")));
    if (!cost) {
      tiles.add(
          Tile.of(
              "Lowest tenth",
              unit.cell(main.summary().meanBelowP10(), main.summary().percentileError(10))
                  .at(path + ".mean_below_p10"),
              "mean of the trials below P10"));
    }
    tiles.add(
        Tile.of(
            cost ? "If it goes badly" : "Highest tenth",
            unit.cell(main.summary().meanAboveP90(), main.summary().percentileError(90))
                .at(path + ".mean_above_p90"),
            cost ? "mean cost of the worst tenth of trials" : "mean of the trials above P90"));
    return tiles;
  }

  private Table drivers() {
    List<Influence> top = paper.drivers().stream().limit(3).toList();
    if (top.isEmpty()) {
      return Table.of("");
    }
    OutputSummary outcome = paper.sensitivity().orElseThrow().outcome();
    DisplayUnit unit = wording.unit(outcome);
    String title =
        List.of(
                "The input that matters",
                "The two inputs that matter",
                "The three inputs that matter")
            .get(top.size() - 1);
    Table table =
        Table.of(
            title + " most to " + wording.inSentence(outcome.output()),
            "Input",
            "Low (P10) to high (P90)",
            "Mean result if low",
            "Mean result if high");
    for (Influence input : top) {
      String path = "sensitivity.inputs." + input.path();
      table.row(
          input.path(),
          Cell.text(wording.unit(input.unit()).range(input.p10(), input.p90())),
          unit.cell(input.low().value(), input.low().error()).at(path + ".low"),
          unit.cell(input.high().value(), input.high().error()).at(path + ".high"));
    }
    return table;
  }

  /** Answers a budget that was given, and says what a different choice would be worth. */
  private String choices() {
    List<String> sentences = new ArrayList<>();
    paper
        .withinBudget()
        .ifPresent(
            chance ->
                sentences.add(
                    "The chance of staying within "
                        + wording
                            .unit(paper.run().figures().main())
                            .exact(paper.scope().budget().getAsDouble())
                        + " is "
                        + DisplayUnit.SHARE.format(chance.value(), chance.error())
                        + "."));
    paper
        .options()
        .filter(_ -> !paper.run().figures().breakdown().isEmpty())
        .ifPresent(
            options ->
                sentences.add(
                    "The options were compared too. " + new CompareReport(options).verdict()));
    paper
        .checkpoint()
        .filter(
            advice ->
                advice
                    .current()
                    .filter(
                        now -> now.waste().total() > Recommendation.BAND * advice.best().total())
                    .isPresent())
        .ifPresent(
            advice ->
                sentences.add(
                    "A checkpoint every "
                        + DisplayUnit.MINUTES.format(advice.recommendation().minutes())
                        + " would cut the waste from "
                        + DisplayUnit.SHARE.rough(advice.current().orElseThrow().waste().total())
                        + " to "
                        + DisplayUnit.SHARE.rough(advice.best().total())
                        + "."));
    return String.join(" ", sentences);
  }

  private List<String> cautions() {
    List<String> cautions = new ArrayList<>();
    paper
        .cases()
        .filter(
            cases ->
                cases
                    .verdict()
                    .filter(v -> v == CaseRuns.Verdict.CONDITIONAL || v == CaseRuns.Verdict.BET)
                    .isPresent())
        .ifPresent(cases -> cautions.add(new CasesReport(cases).verdict()));
    List<String> unsupported = paper.unsupported();
    if (!unsupported.isEmpty()) {
      cautions.add(
          "No source is given for " + NameLists.inWords(unsupported) + ", on which much depends.");
    }
    List<String> gaps = new ArrayList<>();
    count(paper.run().scenario().leftOut().size(), "omission", gaps);
    count(paper.warnings().size(), "warning", gaps);
    if (!gaps.isEmpty()) {
      cautions.add(
          "The scenario has "
              + NameLists.inWords(gaps)
              + ": see \""
              + RegisterSections.GAPS
              + "\".");
    }
    return cautions;
  }

  private static void count(int count, String thing, List<String> phrases) {
    if (count > 0) {
      phrases.add(count + " " + thing + (count == 1 ? "" : "s"));
    }
  }
}
