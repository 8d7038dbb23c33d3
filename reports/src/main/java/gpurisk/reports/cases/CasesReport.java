package gpurisk.reports.cases;

import gpurisk.analysis.cases.CaseRuns;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.models.declare.Role;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The base beside every case. */
public record CasesReport(CaseRuns result, Wording wording) {
  public CasesReport(CaseRuns result) {
    this(result, new Wording(result.runs().base().scenario()));
  }

  public static Report of(CaseRuns result) {
    CasesReport parts = new CasesReport(result);
    Report report = parts.wording.report(result);
    report
        .section("")
        .add(Block.lead(parts.verdict()))
        .addFull(Wording.warnings(result.warnings()))
        .add(parts.table(), parts.note());
    return report;
  }

  /** Returns the verdict and the table under a heading, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading).add(Block.paragraph(verdict()), table(), note());
  }

  public String verdict() {
    List<String> failing = result.casesThatPayBack(false);
    return result
        .verdict()
        .map(
            verdict ->
                switch (verdict) {
                  case ROBUST ->
                      "The purchase is robust: it pays back in the base and in every case.";
                  case CONDITIONAL ->
                      "The purchase is conditional: it pays back in the base, but not in "
                          + named(failing);
                  case BET ->
                      "The purchase is a bet: it does not pay back in the base, only in "
                          + named(result.casesThatPayBack(true));
                  case NONE -> "The purchase pays back neither in the base nor in any case.";
                })
        .orElseGet(this::spread);
  }

  /** Returns a row for the base and for each case. */
  public Table table() {
    RunSummary base = result.runs().base();
    String main = base.figures().main().name();
    String label = base.figures().main().role() != Role.USERS ? "Cost" : main;
    List<String> heads = new ArrayList<>(List.of("Case"));
    heads.addAll(
        base.figures().main().isProbability()
            ? List.of(label)
            : List.of(label + " P10", label + " P50", label + " P90"));
    gain(base).ifPresent(_ -> heads.add("Mean NPV"));
    base.figures().payback().ifPresent(_ -> heads.addAll(List.of("Pays back", "Payback P50")));
    Table table = Table.of("", heads).byColumn();
    row(table, "(base)", "", base);
    result.runs().cases().forEach((name, run) -> row(table, name, "cases." + name + ".", run));
    return table;
  }

  public Block note() {
    boolean net = gain(result.runs().base()).filter(o -> o.role() == Role.NET_GAIN).isPresent();
    return Block.note(
        (result.verdict().isPresent()
                ? "A case pays back when at least half its trials do"
                    + (flagged() ? "; ! marks those that don't. " : ". ")
                : "")
            + (net ? "NPV is after the loan and tax. " : "")
            + Wording.CONVENTION);
  }

  private boolean flagged() {
    return result.verdict().filter(verdict -> verdict != CaseRuns.Verdict.ROBUST).isPresent();
  }

  private void row(Table table, String name, String path, RunSummary run) {
    RunSummary base = result.runs().base();
    Wording own = new Wording(run.scenario());
    List<Cell> cells = new ArrayList<>(List.of(Cell.text(name)));
    Optional<OutputSummary> main = run.figures().output(base.figures().main().name());
    String at = path + "outputs." + base.figures().main().name();
    if (base.figures().main().isProbability()) {
      cells.add(orBlank(main.map(o -> own.mean(o).at(at + ".mean"))));
    } else {
      for (int p : new int[] {10, 50, 90}) {
        cells.add(orBlank(main.map(o -> own.percentile(o, p).at(at + ".p" + p))));
      }
    }
    if (gain(base).isPresent()) {
      cells.add(
          orBlank(gain(run).map(o -> own.mean(o).at(path + "outputs." + o.name() + ".mean"))));
    }
    if (base.figures().payback().isPresent() && run.figures().payback().isPresent()) {
      PaybackCurve payback = run.figures().payback().get();
      cells.add(
          DisplayUnit.SHARE
              .cell(payback.probability(), payback.error())
              .at(path + "payback.probability"));
      cells.add(
          own.percentile(run.figures().output(Role.PAYBACK_TIME).orElseThrow(), 50)
              .at(path + "outputs.payback_month.p50"));
    }
    table.row(cells).flagIf(flagged() && !CaseRuns.paysBack(run).orElse(true));
  }

  /** With no purchase to pay back, the answer is how far the cases move the mean. */
  private String spread() {
    OutputSummary measure =
        gain(result.runs().base()).orElse(result.runs().base().figures().main());
    List<Map.Entry<String, Double>> means = new ArrayList<>();
    means.add(Map.entry("the base", measure.summary().mean()));
    result
        .runs()
        .cases()
        .forEach(
            (name, run) ->
                run.figures()
                    .output(measure.name())
                    .ifPresent(o -> means.add(Map.entry("case " + name, o.summary().mean()))));
    means.sort(Comparator.comparingDouble(Map.Entry::getValue));
    List<String> ends =
        wording.unit(measure).formatAll(means.getFirst().getValue(), means.getLast().getValue());
    String label = measure.output().label();
    return ends.getFirst().equals(ends.getLast())
        ? label + " averages " + ends.getFirst() + " in the base and in every case."
        : "%s averages from %s in %s to %s in %s."
            .formatted(
                label,
                ends.getFirst(),
                means.getFirst().getKey(),
                ends.getLast(),
                means.getLast().getKey());
  }

  private static Optional<OutputSummary> gain(RunSummary run) {
    return run.figures().gain();
  }

  private static Cell orBlank(Optional<Cell> cell) {
    return cell.orElse(Cell.blank());
  }

  private static String named(List<String> cases) {
    return (cases.size() == 1 ? "case " : "cases ") + NameLists.inWords(cases) + ".";
  }
}
