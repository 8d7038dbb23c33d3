package gpurisk.reports.explain;

import gpurisk.analysis.InputFacts;
import gpurisk.analysis.explain.ChanceGrid;
import gpurisk.analysis.explain.Explanation;
import gpurisk.analysis.explain.TrialTest;
import gpurisk.models.declare.Unit;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What some trials have in common: a sentence, a picture, and each input among them. */
public record ExplainReport(Explanation result, Wording wording) {
  private static final int SHOWN = 8;

  public ExplainReport(Explanation result) {
    this(result, new Wording(result.scenario()));
  }

  public static Report of(Explanation result) {
    ExplainReport parts = new ExplainReport(result);
    Report report = parts.wording.report(result);
    Function<InputFacts, String> label = parts::label;
    report
        .section("")
        .add(Block.lead(Wording.sentences(parts.share(), parts.inCommon())))
        .addFull(Wording.warnings(result.warnings()))
        .add(parts.picture())
        .addTerminal(parts.table(label, SHOWN))
        .addFull(
            parts
                .table(InputFacts::path, Integer.MAX_VALUE)
                .primary()
                .abridgedTo(parts.table(label, Integer.MAX_VALUE)))
        .add(parts.note());
    return report;
  }

  /** Returns the sentence, the picture and the table under a heading, for a longer document. */
  public Section section(String heading) {
    return Section.of(heading)
        .add(Block.paragraph(inCommon()), picture(), table(this::label, SHOWN), note());
  }

  /** Returns a rule's bounds, as in "rent under $2.70 and utilization under 68%". */
  public String rule(Explanation.Rule rule) {
    Map<InputFacts, List<Explanation.Bound>> byInput = new LinkedHashMap<>();
    rule.bounds()
        .forEach(
            bound -> byInput.computeIfAbsent(bound.input(), _ -> new ArrayList<>()).add(bound));
    return NameLists.inFull(byInput.values().stream().map(this::inWords).toList());
  }

  private String inWords(List<Explanation.Bound> bounds) {
    InputFacts input = bounds.getFirst().input();
    String label = wording.labels().inSentence(input.path());
    if (input.unit() == Unit.TRUTH && !input.monthly()) {
      return label + (bounds.getFirst().under() ? " not happening" : " happening");
    }
    return label
        + " "
        + bounds.stream()
            .sorted(Comparator.comparing(Explanation.Bound::under))
            .map(
                bound ->
                    (bound.under() ? "under " : "at least ")
                        + toItsLastDigit(wording.unit(input), bound.value()).format(bound.value()))
            .collect(Collectors.joining(" but "))
        + (input.monthly() ? " on average" : "");
  }

  private String share() {
    String often = Wording.often(result.share().value());
    return switch (result.kind()) {
      case LOSS -> wording.thePlan() + " loses in " + often + ".";
      case USERS -> "The test " + result.where() + " holds in " + often + ".";
      default -> isSplit() ? "" : "Every trial gives the same result.";
    };
  }

  private boolean isSplit() {
    return result.share().value() > 0 && result.share().value() < 1;
  }

  /** Says what the trials have in common, or why nothing can be said. */
  public String inCommon() {
    if (!isSplit()) {
      return "So there is nothing to set "
          + (result.share().value() == 0 ? "any" : "some")
          + " trials apart from the others.";
    }
    if (result.rule().isEmpty()) {
      boolean few =
          Math.min(result.share().value(), 1 - result.share().value())
                  * (double) result.settings().trials()
              < 100;
      return "No simple bound on the inputs sets "
          + these()
          + " apart"
          + (few ? ", but there are too few trials on one side to tell." : ".");
    }
    Explanation.Rule rule = result.rule().get();
    return "Of "
        + these()
        + ", "
        + DisplayUnit.SHARE.rough(rule.coverage().value())
        + " have "
        + rule(rule)
        + "; of all trials like that, "
        + DisplayUnit.SHARE.rough(rule.density().value())
        + switch (result.kind()) {
          case LOSS -> " lose.";
          case USERS -> " meet the test.";
          default -> " are among them.";
        };
  }

  private String these() {
    String part =
        Math.abs(result.share().value() - 0.1) < 0.02
            ? "tenth"
            : DisplayUnit.SHARE.rough(result.share().value());
    return switch (result.kind()) {
      case LOSS -> "the trials that lose";
      case LOWEST_GAIN -> "the worst " + part + " of trials";
      case HIGHEST_COST -> "the costliest " + part + " of trials";
      case USERS -> "those trials";
    };
  }

  private Block picture() {
    if (result.grid().isEmpty()) {
      return Block.note("");
    }
    ChanceGrid grid = result.grid().get();
    String title =
        result.kind() == TrialTest.Kind.LOSS
            ? "Chance of a loss"
            : result.kind() == TrialTest.Kind.USERS
                ? "Chance of meeting the test"
                : "Chance of being among " + these();
    ChanceGrid.Bands down = grid.axes().getFirst();
    List<String> rows = bands(down);
    if (grid.axes().size() == 1) {
      Bars bars =
          Bars.horizontal(
              title + ", by " + wording.labels().inSentence(down.input().path()),
              label(down.input()),
              "Chance",
              DisplayUnit.SHARE.axis("Chance"));
      IntStream.range(0, rows.size())
          .forEach(row -> bars.bar(rows.get(row), grid.chances().get(row).getFirst()));
      return bars;
    }
    ChanceGrid.Bands across = grid.axes().getLast();
    HeatMap map =
        HeatMap.of(
            title,
            DisplayUnit.SHARE.axis(title),
            label(down.input()),
            label(across.input()),
            bands(across));
    for (int row = rows.size() - 1; row >= 0; row--) {
      map.row(
          rows.get(row),
          grid.chances().get(row).stream().mapToDouble(Double::doubleValue).toArray());
    }
    return map.goodTo(0.01);
  }

  private List<String> bands(ChanceGrid.Bands axis) {
    if (axis.input().unit() == Unit.TRUTH && !axis.input().monthly() && axis.edges().size() == 1) {
      return List.of("No", "Yes");
    }
    DisplayUnit unit = wording.unit(axis.input());
    List<String> edges =
        axis.edges().stream().map(edge -> toItsLastDigit(unit, edge).bare(edge)).toList();
    List<String> labels = new ArrayList<>(List.of("Under " + edges.getFirst()));
    for (int i = 1; i < edges.size(); i++) {
      labels.add(edges.get(i - 1) + " to " + edges.get(i));
    }
    labels.add(edges.getLast() + " or more");
    return labels;
  }

  /** Writes a round number in full but briefly: $7.3M, and not $7,300,000. */
  private static Scale toItsLastDigit(DisplayUnit unit, double value) {
    return Scale.ticks(
        unit, BigDecimal.valueOf(value).stripTrailingZeros().ulp().doubleValue(), Math.abs(value));
  }

  private String label(InputFacts input) {
    return wording.labels().of(input.path()) + (input.monthly() ? " *" : "");
  }

  private Table table(Function<InputFacts, String> naming, int most) {
    Table table =
        Table.of("Inputs in these trials", "Input", "P10", "P50", "P90", "P50 in all trials");
    for (Explanation.Contrast input :
        isSplit()
            ? result.inputs().stream().limit(most).toList()
            : List.<Explanation.Contrast>of()) {
      DisplayUnit unit = wording.unit(input.input());
      String path = "explain.inputs." + input.input().path() + ".";
      table.row(
          naming.apply(input.input()),
          unit.cell(input.chosen().p10()).at(path + "p10"),
          unit.cell(input.chosen().p50()).at(path + "p50"),
          unit.cell(input.chosen().p90()).at(path + "p90"),
          unit.cell(input.all().p50()).at(path + "all.p50"));
    }
    return table;
  }

  private Block note() {
    return Block.note(
        !isSplit()
            ? ""
            : Wording.sentences(
                result.inputs().size() > 1 ? "The inputs that set them apart most come first." : "",
                result.scenario().correlations().isEmpty()
                    ? ""
                    : "One may stand out only because it is correlated with a cause.",
                result.inputs().stream().anyMatch(input -> input.input().monthly())
                    ? "* Its mean over the months."
                    : "",
                result.rule().isPresent()
                    ? "The rule's two shares are measured on fresh trials."
                    : "",
                "Trial "
                    + result.typicalTrial().orElseThrow()
                    + " is a typical one, for the ledger."));
  }
}
