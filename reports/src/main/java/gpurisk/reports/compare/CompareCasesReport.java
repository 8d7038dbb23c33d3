package gpurisk.reports.compare;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.compare.RankingByCase;
import gpurisk.analysis.compare.Standing;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
        .add(parts.table().primary(), parts.note());
    report.section("In the base").add(Block.paragraph(base.verdict()), base.table(), base.note());
    return report;
  }

  /** Returns the verdict and the table under a heading, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading).add(Block.paragraph(verdict()), table(), note());
  }

  public String verdict() {
    OptionRanking base = result.rankings().base();
    Map<String, List<String>> upsets = new LinkedHashMap<>();
    result
        .rankings()
        .cases()
        .forEach(
            (name, ranking) -> {
              if (find(ranking, base.best().name()).filter(Standing::withinError).isEmpty()) {
                upsets
                    .computeIfAbsent(CompareReport.name(ranking.best()), _ -> new ArrayList<>())
                    .add(name);
              }
            });
    List<String> others = new ArrayList<>();
    upsets.forEach(
        (winner, cases) -> others.add(winner + " is best in " + NameLists.inWords(cases)));
    return CompareReport.subject(base.best())
        + " is best in the base"
        + (others.isEmpty() ? " and in every case." : ", but " + String.join("; ", others) + ".")
        + (anyClose() ? " Some leads are within sampling error." : "");
  }

  /** Returns each option's mean in the base and in each case. */
  public Table table() {
    OptionRanking base = result.rankings().base();
    Map<String, OptionRanking> cases = result.rankings().cases();
    List<String> heads = new ArrayList<>(List.of("Option", "(base)"));
    heads.addAll(cases.keySet());
    Table table = Table.of(base.measure().label() + ", mean", heads).byColumn();
    for (Standing option : base.ranking()) {
      List<Cell> cells = new ArrayList<>(List.of(Cell.text(option.name())));
      cells.add(mean(base, option.name(), ""));
      cases.forEach((name, in) -> cells.add(mean(in, option.name(), "cases." + name + ".")));
      table.row(cells);
    }
    List<Cell> best = new ArrayList<>(List.of(Cell.text("Best"), winner(base)));
    cases.values().forEach(ranking -> best.add(winner(ranking)));
    return table.row(best).emphasiseIf(true);
  }

  public Block note() {
    return Block.note(anyClose() ? "A ? marks a lead that is within sampling error." : "");
  }

  private boolean anyClose() {
    return !result.rankings().base().withinError().isEmpty()
        || result.rankings().cases().values().stream().anyMatch(r -> !r.withinError().isEmpty());
  }

  private static Cell winner(OptionRanking ranking) {
    return Cell.text(ranking.best().name() + (ranking.withinError().isEmpty() ? "" : "?"));
  }

  private static Cell mean(OptionRanking ranking, String option, String path) {
    return find(ranking, option)
        .<Cell>map(
            standing ->
                new Wording(ranking.scenario())
                    .mean(standing.outcome())
                    .at(path + "compare.options." + option + ".mean"))
        .orElse(Cell.blank());
  }

  private static Optional<Standing> find(OptionRanking ranking, String option) {
    return ranking.ranking().stream().filter(s -> s.name().equals(option)).findFirst();
  }
}
