package gpurisk.reports.sensitivity;

import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import gpurisk.models.declare.Role;
import gpurisk.problems.Parameter;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.TornadoChart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What drives an output. */
public record SensitivityReport(DriverRanking result, Wording wording) {
  /** The inputs that a tornado, or a table for the eye, has room for. */
  private static final int SHOWN = 12;

  public SensitivityReport(DriverRanking result) {
    this(result, new Wording(result.scenario()));
  }

  public static Report of(DriverRanking result) {
    SensitivityReport parts = new SensitivityReport(result);
    Report report = parts.wording.report(result);
    report
        .section("")
        .add(Block.lead(parts.verdict()))
        .addFull(Wording.warnings(result.warnings()))
        .add(parts.tornado())
        .addTerminal(parts.briefTable(), parts.note(true))
        .addFull(parts.table().primary(), parts.note(false));
    return report;
  }

  /** Returns the verdict, the tornado and the brief table, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading).add(Block.paragraph(verdict()), tornado(), briefTable(), note(true));
  }

  public String verdict() {
    boolean gross = result.outcome().role() == Role.GAIN && result.scenario().has(Role.NET_GAIN);
    return drivers()
        + (gross
            ? " This is before any loan and tax; sensitivity "
                + Parameter.OUTPUT
                + " net_npv counts them."
            : "");
  }

  private String drivers() {
    String name = result.outcome().name();
    if (result.indexTrials() == 0) {
      return "No uncertain input moves "
          + name
          + ": it is "
          + unit().format(result.outcome().summary().mean())
          + " in every trial.";
    }
    Influence top = result.inputs().getFirst();
    boolean alone = top.group().size() == 1;
    String first =
        "What matters most to "
            + new Wording(result.scenario()).inSentence(result.outcome().output())
            + " is "
            + (alone ? top.path() : "the correlated set of " + NameLists.inWords(top.group()))
            + ", with a part in "
            + DisplayUnit.SHARE.rough(top.totalOrder().value())
            + " of its variance.";
    List<String> means = unit().formatAll(top.low().value(), top.high().value());
    String swing =
        means.getFirst().equals(means.getLast())
                || top.swing() <= top.low().error() + top.high().error()
            ? ""
            : " From its P10 to its P90, %s takes the mean from %s to %s."
                .formatted(alone ? "it" : top.path(), means.getFirst(), means.getLast());
    return first + swing + learning();
  }

  /** Returns the widest swings. */
  public TornadoChart tornado() {
    String label = result.outcome().output().label();
    TornadoChart tornado =
        TornadoChart.of(label, unit().axis(label), result.outcome().summary().mean());
    result.inputs().stream()
        .filter(input -> input.swing() > 0)
        .sorted(Comparator.comparingDouble(input -> -input.swing()))
        .limit(SHOWN)
        .forEach(input -> tornado.swing(input.path(), input.low().value(), input.high().value()));
    return tornado;
  }

  /** Returns the inputs that weigh most, without the means that the tornado shows. */
  public Table briefTable() {
    Table table = Table.of("", heads("Input", "P10 to P90")).byColumn();
    for (Influence input : felt().stream().limit(SHOWN).toList()) {
      String range = wording.unit(input.unit()).range(input.p10(), input.p90());
      row(table, input, true, Cell.text(range));
    }
    return table;
  }

  /** Returns every figure of every input. */
  public Table table() {
    Table table = Table.of("Inputs", heads("Input", "P10", "P90", "Mean at P10", "Mean at P90"));
    for (Influence input : result.inputs()) {
      DisplayUnit own = wording.unit(input.unit());
      row(
          table,
          input,
          false,
          own.cell(input.p10()).at(path(input, "p10")),
          own.cell(input.p90()).at(path(input, "p90")),
          cell(unit(), input.low(), path(input, "low")),
          cell(unit(), input.high(), path(input, "high")));
    }
    return table;
  }

  /** Returns how to read the brief table, or the whole one. */
  public Block note(boolean brief) {
    if (result.indexTrials() == 0) {
      return Block.note("");
    }
    double error =
        result.inputs().stream()
            .mapToDouble(input -> Math.max(input.firstOrder().error(), input.totalOrder().error()))
            .max()
            .orElse(0);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "Alone is the share of the variance that an input explains by itself, and In all adds what"
            + " it does together with others (first-order and total Sobol indices, good to "
            + DisplayUnit.SHARE.exact(Math.ceil(1000 * error) / 1000)
            + ").");
    result.inputs().stream()
        .map(Influence::group)
        .filter(group -> group.size() > 1)
        .distinct()
        .limit(SHOWN)
        .forEach(
            group ->
                sentences.add(
                    "One pair of figures covers the correlated " + NameLists.inWords(group) + "."));
    if (hasWorth()) {
      sentences.add("Worth learning is the most that it pays to know an input before choosing.");
    }
    int hidden = result.inputs().size() - Math.min(felt().size(), SHOWN);
    if (brief && hidden > 0) {
      sentences.add(
          hidden == 1
              ? "One lesser input is not shown."
              : hidden + " lesser inputs are not shown.");
    }
    return Block.note(String.join(" ", sentences));
  }

  private String learning() {
    if (!hasWorth()) {
      return "";
    }
    return result.inputs().stream()
        .filter(input -> input.worth().filter(worth -> worth.value() > worth.error()).isPresent())
        .max(Comparator.comparingDouble(input -> input.worth().orElseThrow().value()))
        .map(
            input ->
                " Learning %s before choosing is worth up to %s."
                    .formatted(input.path(), unit().rough(input.worth().orElseThrow().value())))
        .orElse(" Learning any one input would hardly ever change the choice.");
  }

  private List<String> heads(String... first) {
    List<String> heads = new ArrayList<>(List.of(first));
    heads.addAll(List.of("Alone", "In all"));
    if (hasWorth()) {
      heads.add("Worth learning");
    }
    return heads;
  }

  private void row(Table table, Influence input, boolean brief, Cell... first) {
    List<Cell> cells = new ArrayList<>(List.of(first));
    cells.addFirst(Cell.text(input.path()));
    cells.add(share(input.firstOrder(), path(input, "first_order"), brief));
    cells.add(share(input.totalOrder(), path(input, "total_order"), brief));
    input.worth().ifPresent(w -> cells.add(cell(unit(), w, path(input, "value_of_information"))));
    table.row(cells);
  }

  private List<Influence> felt() {
    return result.inputs().stream().filter(input -> input.totalOrder().value() > 0).toList();
  }

  private boolean hasWorth() {
    return result.inputs().stream().anyMatch(input -> input.worth().isPresent());
  }

  private DisplayUnit unit() {
    return wording.unit(result.outcome());
  }

  private static Cell cell(DisplayUnit unit, Estimate estimate, String path) {
    return unit.cell(estimate.value(), estimate.error()).at(path);
  }

  /** A tiny index has a tinier error, but its digits would only clutter the brief table. */
  private static Cell share(Estimate index, String path, boolean brief) {
    return brief && index.value() < 0.001
        ? Cell.text("<0.1%")
        : DisplayUnit.SHARE.cell(index.value(), Math.max(index.error(), 0.002)).at(path);
  }

  private static String path(Influence input, String key) {
    return "sensitivity.inputs." + input.path() + "." + key;
  }
}
