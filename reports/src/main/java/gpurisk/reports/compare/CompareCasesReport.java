package gpurisk.reports.compare;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.compare.RankingByCase;
import gpurisk.analysis.compare.Standing;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The options by the cases. */
public record CompareCasesReport(RankingByCase result) {
  public static Report of(RankingByCase result) {
    CompareCasesReport parts = new CompareCasesReport(result);
    CompareReport base = new CompareReport(result.rankings().base());
    Report report = base.wording().report(result);
    report
        .section("")
        .add(Block.lead(parts.verdict()))
        .addFull(Wording.warnings(result.warnings()))
        .addFull(parts.table(false).primary().abridgedTo(parts.table(true)))
        .addTerminal(parts.table(true))
        .add(parts.note());
    report
        .section("In the base")
        .add(
            Block.paragraph(base.verdict().inFull()),
            base.table(),
            base.note(),
            base.savings(),
            base.learning());
    return report;
  }

  public String verdict() {
    OptionRanking base = result.rankings().base();
    CompareVerdict words = new CompareVerdict(base);
    Map<String, List<String>> upsets = new LinkedHashMap<>();
    result
        .rankings()
        .cases()
        .forEach(
            (name, ranking) -> {
              if (ranking.named(base.best().name()).filter(Standing::withinError).isEmpty()) {
                upsets
                    .computeIfAbsent(words.name(ranking.best()), _ -> new ArrayList<>())
                    .add(words.wording().quoted(name));
              }
            });
    List<String> others = new ArrayList<>();
    upsets.forEach((winner, cases) -> others.add(winner + " does in " + NameLists.inWords(cases)));
    return "On average, "
        + words.name(base.best())
        + (base.sameWork()
            ? " costs least"
            : " has the "
                + (base.maximize() ? "highest " : "lowest ")
                + words.wording().bare(base.measure()))
        + " in the base"
        + (others.isEmpty() ? " and in every case." : ", but " + String.join("; ", others) + ".")
        + (anyClose() ? " Some leads are within sampling error." : "");
  }

  /**
   * Returns each option's mean in the base and in each case, under labels for a reader or names for
   * a program.
   */
  private Table table(boolean labelled) {
    OptionRanking base = result.rankings().base();
    Map<String, OptionRanking> cases = result.rankings().cases();
    List<String> heads = new ArrayList<>(List.of("Option", "(base)"));
    CompareVerdict words = new CompareVerdict(base);
    Function<Standing, String> naming = labelled ? words::label : Standing::name;
    cases
        .keySet()
        .forEach(name -> heads.add(labelled ? base.scenario().labels().variant(name) : name));
    Table table = Table.of(base.measure().label() + ", mean", heads).byColumn();
    for (Standing option : base.ranking()) {
      List<Cell> cells = new ArrayList<>(List.of(Cell.text(naming.apply(option))));
      cells.add(mean(base, option.name(), ""));
      cases.forEach((name, in) -> cells.add(mean(in, option.name(), "cases." + name + ".")));
      table.row(cells);
    }
    List<Cell> best = new ArrayList<>(List.of(Cell.text("Best"), winner(base, naming)));
    cases.values().forEach(ranking -> best.add(winner(ranking, naming)));
    return table.row(best).emphasiseIf(true);
  }

  public Block note() {
    return Block.note(anyClose() ? "A ? marks a lead that is within sampling error." : "");
  }

  private boolean anyClose() {
    return !result.rankings().base().withinError().isEmpty()
        || result.rankings().cases().values().stream().anyMatch(r -> !r.withinError().isEmpty());
  }

  private static Cell winner(OptionRanking ranking, Function<Standing, String> naming) {
    return Cell.text(naming.apply(ranking.best()) + (ranking.withinError().isEmpty() ? "" : "?"));
  }

  private static Cell mean(OptionRanking ranking, String option, String path) {
    return ranking
        .named(option)
        .<Cell>map(
            standing ->
                new Wording(ranking.scenario())
                    .mean(standing.outcome())
                    .at(path + "compare.options." + option + ".mean"))
        .orElse(Cell.blank());
  }
}
