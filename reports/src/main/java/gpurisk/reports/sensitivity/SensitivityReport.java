package gpurisk.reports.sensitivity;

import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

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
        .add(Block.lead(new SensitivityVerdict(result).inFull(false)))
        .addFull(Wording.warnings(result.warnings()))
        .add(parts.tornado(), parts.tornadoNote(), parts.partners())
        .addTerminal(parts.briefTable(), parts.note(true))
        .addFull(
            parts
                .table(Influence::path)
                .primary()
                .abridgedTo(parts.table(parts.ranges(result.inputs())::label)),
            parts.note(false));
    return report;
  }

  /** Returns the verdict, the tornado and the brief table, for a longer document. */
  public Section section(String heading, boolean besideOptions) {
    return Section.of(heading)
        .add(
            Block.paragraph(new SensitivityVerdict(result).inFull(besideOptions)),
            tornado(),
            tornadoNote(),
            partners(),
            briefTable(),
            note(true));
  }

  /** Returns the widest swings that inputs make by themselves. */
  private TornadoChart tornado() {
    String label = result.outcome().output().label();
    TornadoChart tornado =
        TornadoChart.of(label, unit().axis(label), result.outcome().summary().mean());
    for (Influence input : widest()) {
      tornado.swing(
          wording.labels().of(input.path()), input.own().low().value(), input.own().high().value());
      if (input.isCorrelated()) {
        tornado.withPartners(
            input.withPartners().low().value(), input.withPartners().high().value());
      }
    }
    return tornado;
  }

  private List<Influence> widest() {
    return result.inputs().stream()
        .filter(input -> input.swing() > 0 || input.withPartners().width() > 0)
        .sorted(Comparator.comparingDouble(input -> -input.swing()))
        .limit(SHOWN)
        .toList();
  }

  private Block tornadoNote() {
    return Block.note(ranges(result.drivers()).understated(result));
  }

  /** Returns what comes through a partner, apart from what each input does itself. */
  private Table partners() {
    Table table =
        Table.of("With its correlated inputs following it", "Input", "Input at P10", "Input at P90")
            .byColumn();
    for (Influence input : widest()) {
      if (input.isCorrelated()) {
        table.row(
            wording.labels().of(input.path()),
            cell(unit(), input.withPartners().low(), path(input, "low")),
            cell(unit(), input.withPartners().high(), path(input, "high")));
      }
    }
    return table;
  }

  private InputRanges ranges(List<Influence> inputs) {
    return new InputRanges(wording, inputs);
  }

  private List<Influence> shown() {
    return result.drivers().stream().limit(SHOWN).toList();
  }

  /** Returns the inputs that weigh most, without the means that the tornado shows. */
  private Table briefTable() {
    Table table = Table.of("", heads("Input", "P10 to P90")).byColumn();
    InputRanges ranges = ranges(shown());
    Set<List<String>> groups = new HashSet<>();
    for (Influence input : shown()) {
      List<Cell> cells = cells(ranges.label(input), input, true, ranges.range(input));
      if (!groups.add(input.group())) {
        // Its group's shares beside a slight input would pass for its own.
        cells.set(2, Cell.text("shared"));
        cells.set(3, Cell.text("shared"));
      }
      table.row(cells);
    }
    return table;
  }

  /**
   * Returns every figure of every input, under its label for a reader or its path for a program.
   */
  private Table table(Function<Influence, String> naming) {
    List<String> heads = heads("Input", "P10", "P90", "Mean at P10", "Mean at P90");
    boolean correlated = result.inputs().stream().anyMatch(Influence::isCorrelated);
    if (correlated) {
      heads.addAll(List.of("Mean at P10, partners unmoved", "Mean at P90, partners unmoved"));
    }
    Table table = Table.of("Inputs", heads).byColumn();
    for (Influence input : result.inputs()) {
      DisplayUnit own = ranges(List.of()).unit(input);
      List<Cell> cells =
          cells(
              naming.apply(input),
              input,
              false,
              own.cell(input.p10()).at(path(input, "p10")),
              own.cell(input.p90()).at(path(input, "p90")),
              cell(unit(), input.withPartners().low(), path(input, "low")),
              cell(unit(), input.withPartners().high(), path(input, "high")));
      if (correlated) {
        cells.add(cell(unit(), input.own().low(), path(input, "low_alone")));
        cells.add(cell(unit(), input.own().high(), path(input, "high_alone")));
      }
      table.row(cells);
    }
    return table;
  }

  /** Returns how to read the brief table, or the whole one. */
  private Block note(boolean brief) {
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
            + DisplayUnit.SHARE.exact(Math.max(Math.ceil(1000 * error), 1) / 1000)
            + ").");
    result.inputs().stream()
        .map(Influence::group)
        .filter(group -> group.size() > 1)
        .distinct()
        .limit(SHOWN)
        .forEach(
            group ->
                sentences.add(
                    "One pair of figures covers "
                        + NameLists.inWords(
                            group.stream().map(wording.labels()::inSentence).toList())
                        + " together, since they are correlated."));
    if (hasWorth()) {
      sentences.add(
          "Worth learning is the most that it pays to know an input before choosing "
              + new SensitivityVerdict(result).choice()
              + (result.inputs().stream().anyMatch(Influence::isCorrelated)
                  ? ", with what it tells of its correlated inputs."
                  : "."));
    }
    int hidden = result.inputs().size() - shown().size();
    if (brief && hidden > 0) {
      sentences.add(
          hidden == 1
              ? "One lesser input is not shown."
              : hidden + " lesser inputs are not shown.");
    }
    sentences.add(ranges(brief ? shown() : result.inputs()).note());
    return Block.note(Wording.sentences(sentences.toArray(String[]::new)));
  }

  private List<String> heads(String... first) {
    List<String> heads = new ArrayList<>(List.of(first));
    heads.addAll(List.of("Alone", "In all"));
    if (hasWorth()) {
      heads.add("Worth learning");
    }
    return heads;
  }

  private List<Cell> cells(String name, Influence input, boolean brief, Cell... first) {
    List<Cell> cells = new ArrayList<>(List.of(first));
    cells.addFirst(Cell.text(name));
    cells.add(share(input.firstOrder(), path(input, "first_order"), brief));
    cells.add(share(input.totalOrder(), path(input, "total_order"), brief));
    input.worth().ifPresent(w -> cells.add(cell(unit(), w, path(input, "value_of_information"))));
    return cells;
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
