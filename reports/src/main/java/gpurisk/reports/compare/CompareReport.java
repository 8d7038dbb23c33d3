package gpurisk.reports.compare;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.compare.Standing;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The options, ranked. */
public record CompareReport(OptionRanking result, Wording wording, CompareVerdict verdict) {
  private static final int MOST_INPUTS = 8;

  public CompareReport(OptionRanking result) {
    this(result, new Wording(result.scenario()), new CompareVerdict(result));
  }

  public static Report of(OptionRanking result) {
    CompareReport parts = new CompareReport(result);
    Report report = parts.wording.report(result);
    report
        .section("")
        .add(Block.lead(Wording.sentences(parts.verdict.inFull(), parts.verdict.learning())))
        .addFull(
            Wording.warnings(result.warnings()),
            parts.table(Standing::name).primary().abridgedTo(parts.table()))
        .addTerminal(parts.table())
        .add(parts.note())
        .addFull(parts.chart())
        .add(parts.savings(), parts.learning(), parts.learningNote());
    return report;
  }

  /** Returns the verdict, the chart and the tables under a heading, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading)
        .add(
            Block.paragraph(verdict.inFull()),
            chart(),
            table(),
            note(),
            savings(),
            Block.paragraph(verdict.learning()),
            learning(),
            learningNote());
  }

  public Table table() {
    return table(verdict::label);
  }

  /** A program that reads the CSV needs names, and a reader labels. */
  private Table table(Function<Standing, String> naming) {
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
      OutputSummary outcome = standing.outcome();
      table
          .row(
              naming.apply(standing),
              wording.mean(outcome).at(path(standing, "mean")),
              wording.percentile(outcome, 10).at(path(standing, "p10")),
              wording.percentile(outcome, 50).at(path(standing, "p50")),
              wording.percentile(outcome, 90).at(path(standing, "p90")),
              chanceBest(standing),
              verdict
                  .unit()
                  .cell(standing.regret().mean(), standing.regret().meanError())
                  .at(path(standing, "regret")))
          .emphasiseIf(standing.withinError());
    }
    return table;
  }

  /**
   * Returns so many options: the alternative, the one that the reader is looking at, and the best
   * of the rest.
   */
  public Table brief(int most, Optional<Standing> own) {
    Predicate<Standing> isOwn =
        option -> own.filter(found -> found.name().equals(option.name())).isPresent();
    Set<String> shown =
        result.ranking().stream()
            .sorted(Comparator.comparing(option -> !option.rented() && !isOwn.test(option)))
            .limit(most)
            .map(Standing::name)
            .collect(Collectors.toSet());
    int count = result.ranking().size();
    Table table =
        Table.of(
                count > most ? "The options (" + most + " of " + count + ")" : "The options",
                "Option",
                result.measure().label() + ", mean",
                result.maximize() ? "Less than the best" : "More than the best",
                result.maximize() ? "Chance best" : "Chance cheapest")
            .byColumn();
    for (Standing option : result.ranking()) {
      if (shown.contains(option.name())) {
        table
            .row(
                verdict.label(option) + (isOwn.test(option) ? " (shown here)" : ""),
                wording.mean(option.outcome()).at(path(option, "mean")),
                verdict
                    .unit()
                    .cell(option.behind().mean(), option.behind().meanError())
                    .at(path(option, "behind_best")),
                DisplayUnit.SHARE
                    .cell(option.chanceBest(), Math.max(option.chanceError(), 0.01))
                    .at(path(option, "chance_best")))
            .emphasiseIf(option.withinError());
      }
    }
    verdict
        .outsideBaseline()
        .ifPresent(
            saving ->
                table.row(
                    "As written (shown here)",
                    verdict
                        .unit()
                        .cell(
                            result.best().outcome().summary().mean()
                                + (result.maximize() ? -saving.value() : saving.value()),
                            result.best().outcome().meanError()),
                    verdict.unit().cell(saving.value(), saving.error())));
    return table;
  }

  private Bars chart() {
    String label = result.measure().label();
    Bars bars =
        Bars.horizontal(label + ", by option", "Option", "Mean", verdict.unit().axis(label));
    for (Standing standing : result.ranking()) {
      Summary summary = standing.outcome().summary();
      bars.bar(
              verdict.label(standing),
              summary.mean(),
              summary.percentile(10),
              summary.percentile(90))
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

  Table savings() {
    String baseline =
        result
            .baseline()
            .flatMap(result::named)
            .map(verdict::name)
            .orElse("the scenario as written");
    Table table =
        Table.of(
                "Against " + baseline,
                "Option",
                result.sameWork() ? "Mean saving" : result.maximize() ? "Higher by" : "Lower by")
            .byColumn();
    for (Standing option : result.ranking()) {
      option
          .saving()
          .ifPresent(
              saving ->
                  table.row(
                      verdict.label(option),
                      verdict
                          .unit()
                          .cell(saving.value(), saving.error())
                          .at(path(option, "saving"))));
    }
    return table;
  }

  Table learning() {
    Table table =
        Table.of("Worth learning before choosing among the options", "Input", "Worth up to")
            .byColumn();
    result.worthLearning().orElse(List.of()).stream()
        .filter(worth -> worth.amount().exceedsError())
        .limit(MOST_INPUTS)
        .forEach(
            worth ->
                table.row(
                    worth.labels().of(worth.path()),
                    verdict
                        .unit()
                        .cell(worth.amount().value(), worth.amount().error())
                        .at("compare.worth_learning." + worth.path())));
    return table;
  }

  private Block learningNote() {
    return Block.note(
        learning().isEmpty()
            ? ""
            : "Each figure is how much better the choice would be, on average, if that one input"
                + " were known exactly"
                + (result.scenario().correlations().isEmpty()
                    ? ""
                    : ", with what it tells of the inputs correlated with it")
                + ". The figures don't add up.");
  }

  private static Cell chanceBest(Standing standing) {
    return DisplayUnit.SHARE
        .cell(standing.chanceBest(), standing.chanceError())
        .at(path(standing, "chance_best"));
  }

  private static String path(Standing standing, String key) {
    return "compare.options." + standing.name() + "." + key;
  }
}
