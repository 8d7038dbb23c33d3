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
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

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
    return result
        .verdict()
        .map(
            verdict ->
                switch (verdict) {
                  case ROBUST ->
                      "The purchase is robust: in the base and in "
                          + everyCase()
                          + ", it gains on average and pays back in at least half the trials."
                          + likeliestLoss();
                  case CONDITIONAL ->
                      "The purchase is conditional: it holds in the base, but " + failures() + ".";
                  case BET ->
                      "The purchase is a bet: in the base it "
                          + failure(result.runs().base())
                          + ", and it holds only in "
                          + named(result.casesThatHold(true))
                          + ".";
                  case NONE ->
                      "The purchase holds neither in the base nor in any case: in the base it "
                          + failure(result.runs().base())
                          + ".";
                })
        .orElseGet(this::spread);
  }

  private String everyCase() {
    return result.runs().cases().values().stream()
            .allMatch(run -> CaseRuns.paysBack(run).isPresent())
        ? "every case"
        : "every case that has a purchase to judge";
  }

  /** A purchase can be robust and still lose in nearly half the trials. */
  private String likeliestLoss() {
    Map<String, Double> losses = new LinkedHashMap<>();
    gain(result.runs().base())
        .ifPresent(gain -> losses.put("the base", gain.shareBelow(0).value()));
    result
        .runs()
        .cases()
        .forEach(
            (name, run) ->
                gain(run)
                    .ifPresent(
                        gain -> losses.put(named(List.of(name)), gain.shareBelow(0).value())));
    Map.Entry<String, Double> most =
        Collections.max(losses.entrySet(), Map.Entry.comparingByValue());
    return most.getValue() == 0
        ? ""
        : " It still loses in " + Wording.often(most.getValue()) + " in " + most.getKey() + ".";
  }

  private String failures() {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (String name : result.casesThatHold(false)) {
      byReason
          .computeIfAbsent(
              failure(Objects.requireNonNull(result.runs().cases().get(name))),
              _ -> new ArrayList<>())
          .add(name);
    }
    return byReason.entrySet().stream()
        .map(reason -> reason.getKey() + " in " + named(reason.getValue()))
        .collect(Collectors.joining(", and "));
  }

  private static String failure(RunSummary run) {
    return CaseRuns.gains(run).orElseThrow()
        ? "pays back in under half the trials"
        : "loses on average";
  }

  /** Returns a row for the base and for each case. */
  public Table table() {
    RunSummary base = result.runs().base();
    String label =
        base.figures().main().role() != Role.USERS
            ? "Cost"
            : base.figures().main().output().label();
    List<String> heads = new ArrayList<>(List.of("Case"));
    heads.addAll(
        base.figures().main().isProbability()
            ? List.of(label)
            : List.of(label + " P10", label + " P50", label + " P90"));
    gain(base).ifPresent(_ -> heads.add(wording.labels().sells() ? "Mean profit" : "Mean gain"));
    base.figures().payback().ifPresent(_ -> heads.addAll(List.of("Pays back", "Payback P50")));
    Table table = Table.of("", heads).byColumn();
    row(table, "(base)", "", base);
    result
        .runs()
        .cases()
        .forEach(
            (name, run) -> row(table, wording.labels().variant(name), "cases." + name + ".", run));
    return table;
  }

  public Block note() {
    boolean net = gain(result.runs().base()).filter(o -> o.role() == Role.NET_GAIN).isPresent();
    return Block.note(
        (result.verdict().isPresent()
                ? "A case holds when its mean gain is at least 0 and at least half its trials pay"
                    + " back"
                    + (flagged() ? "; ! marks those that don't. " : ". ")
                : "")
            + (result.runs().base().figures().output(Role.PURCHASED).isPresent()
                ? "The table counts a trial that buys nothing as paid back; the verdict leaves it"
                    + " out. "
                : "")
            + (gain(result.runs().base()).isEmpty()
                ? ""
                : (wording.labels().sells()
                        ? "The gain is the profit"
                        : "The gain is over " + wording.labels().alternative())
                    + (net ? ", discounted and after any loan and tax. " : ", discounted. "))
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
    table.row(cells).flagIf(flagged() && !CaseRuns.holds(run).orElse(true));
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
                    .ifPresent(
                        o -> means.add(Map.entry(named(List.of(name)), o.summary().mean()))));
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

  private String named(List<String> cases) {
    return (cases.size() == 1 ? "case " : "cases ")
        + NameLists.inWords(cases.stream().map(wording::quoted).toList());
  }
}
