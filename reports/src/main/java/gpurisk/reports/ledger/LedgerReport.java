package gpurisk.reports.ledger;

import gpurisk.analysis.ledger.Books;
import gpurisk.analysis.ledger.LedgerBasis;
import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.analysis.ledger.LedgerFindings.Output;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.Statement;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One future, for a controller to audit. */
public final class LedgerReport {
  private final LedgerFindings ledger;
  private final Wording wording;
  private final Optional<StatementTables> tables;

  /** What comes before each heading, to tell the ledger's sheets from a paper's own. */
  private final String prefix;

  private LedgerReport(LedgerFindings ledger, String prefix) {
    this.ledger = ledger;
    this.prefix = prefix;
    wording = new Wording(ledger.scenario());
    tables = ledger.books().map(books -> new StatementTables(books, wording));
  }

  public static Report of(LedgerFindings ledger) {
    LedgerReport writer = new LedgerReport(ledger, "");
    Report report = writer.wording.report(ledger);
    report.add(writer.summary("").addFull(Wording.warnings(ledger.warnings())));
    writer.details().forEach(report::add);
    ledger
        .books()
        .filter(books -> books.rows() == LedgerPlan.Rows.MONTHS)
        .ifPresent(books -> report.add(Section.of("").add(everyLine(books)).only(Medium.CSV)));
    return report;
  }

  /** Returns the sheets to add to another report's workbook. No other format shows them. */
  public static List<Section> workbookSections(LedgerFindings ledger) {
    LedgerReport writer = new LedgerReport(ledger, "Ledger: ");
    return Stream.concat(Stream.of(writer.summary("Ledger")), writer.details().stream())
        .map(section -> section.only(Medium.WORKBOOK))
        .toList();
  }

  private Section summary(String heading) {
    Section section = Section.of(heading).add(Block.lead(lead()), Block.paragraph(explanation()));
    ledger
        .books()
        .ifPresent(
            books -> {
              section.addIn(Medium.WORKBOOK, Block.note(liveFigures(books)));
              books.statements().stream()
                  .filter(statement -> !statement.hasRows())
                  .forEach(s -> section.add(tables.orElseThrow().figures(s), Block.note(s.note())));
              section.addIn(Medium.WORKBOOK, tables.orElseThrow().largestDifferences());
            });
    return section.add(outputs());
  }

  private List<Section> details() {
    InputTables inputs = new InputTables(ledger, wording);
    List<Section> sections = new ArrayList<>();
    sections.add(
        Section.of(prefix + "Inputs")
            .add(inputs.drawn())
            .addFull(inputs.fixed(), inputs.defaults()));
    ledger.books().ifPresent(books -> sections.addAll(statements(books, tables.orElseThrow())));
    sections.add(Section.of(prefix + "Inputs by month").add(inputs.byMonth()).fullOnly());
    tables
        .map(StatementTables::engine)
        .ifPresent(
            engine ->
                sections.add(
                    Section.of(prefix + "Engine by month").add(engine).only(Medium.WORKBOOK)));
    return sections;
  }

  private List<Section> statements(Books books, StatementTables layout) {
    List<Section> sections = new ArrayList<>();
    for (Statement statement : books.statements()) {
      if (statement.hasRows()) {
        sections.add(
            Section.of(prefix + statement.title())
                .add(Block.paragraph(note(books, statement)), layout.rows(statement)));
      }
    }
    return sections;
  }

  private static String liveFigures(Books books) {
    return "In the statements, blue figures are the engine's numbers and black ones are formulas."
        + " Change a blue figure, and the sums that use it follow, but no other blue figure does"
        + (books.rows() == LedgerPlan.Rows.MONTHS
            ? ": a dearer item keeps its depreciation and resale."
            : ".")
        + " The inputs and the other outputs are only a record. For the whole effect of a change,"
        + " change the scenario.";
  }

  private static String note(Books books, Statement statement) {
    if (books.rowCount() == 0) {
      return "There are none in this future.";
    }
    return statement.note()
        + (books.endsInLump()
            ? " The last row adds up all those from number "
                + DisplayUnit.COUNT.exact(books.rowCount())
                + " on."
            : "");
  }

  private String lead() {
    return switch (ledger.basis()) {
      case LedgerBasis.Guess _ ->
          "This is the ledger of the single guess, with every input at its median." + headline();
      case LedgerBasis.Numbered numbered ->
          "This is the ledger of trial " + count(numbered.number()) + "." + headline();
      case LedgerBasis.Nearest nearest ->
          "This is the ledger of trial "
              + count(nearest.number())
              + ", the nearest to "
              + percentile(nearest)
              + " of "
              + wording.inSentence(nearest.output())
              + "."
              + headline();
    };
  }

  private String headline() {
    String figures =
        Stream.of(first(Role.DURATION), first(Role.TOTAL_COST), first(Role.NET_GAIN, Role.GAIN))
            .flatMap(Optional::stream)
            .map(
                out ->
                    wording.inSentence(out.spec()) + " is " + unit(out.spec()).format(out.value()))
            .collect(Collectors.joining(", and "));
    return figures.isEmpty() ? "" : " In it " + figures + ".";
  }

  private String explanation() {
    String basis =
        switch (ledger.basis()) {
          case LedgerBasis.Guess guess ->
              "The single guess is one future, and need not be the typical outcome."
                  + guess
                      .median()
                      .map(
                          output ->
                              " What the medians leave to chance is drawn so as to put "
                                  + wording.inSentence(output)
                                  + " at its median.")
                      .orElse("");
          case LedgerBasis.Numbered _ -> "It is one future of many.";
          case LedgerBasis.Nearest nearest ->
              percentile(nearest)
                  + " is "
                  + unit(nearest.output()).format(nearest.value())
                  + ", the value that "
                  + DisplayUnit.SHARE.exact(nearest.percent() / 100)
                  + " of trials do not exceed"
                  + (nearest.output().role() == Role.TOTAL_COST
                      ? ". There is no gain to go by, and for a cost a low percentile is a cheap"
                          + " future."
                      : ".")
                  + " Other trials come as near with other inputs.";
        };
    return basis
        + ledger
            .books()
            .filter(books -> books.untied().isEmpty())
            .map(_ -> " The lines add up to the engine's figures.")
            .orElse("");
  }

  /** Returns the outputs that no statement has. */
  private Table outputs() {
    Table table =
        Table.of(ledger.books().isPresent() ? "Other outputs" : "Outputs", "Output", "Engine");
    for (Output output : ledger.outputs()) {
      boolean stated =
          output.spec().role() != Role.USERS
              && ledger
                  .books()
                  .filter(b -> b.accounts().containsKey(output.spec().name()))
                  .isPresent();
      if (!stated) {
        table.row(
            Cell.text(output.spec().label(), output.spec().unit() == Unit.TRUTH ? "1 if true" : ""),
            LedgerDigits.alone(unit(output.spec()), output.value())
                .keepingTiny(output.value())
                .at("ledger.outputs." + output.spec().name()));
      }
    }
    return table;
  }

  /** Returns a row for each month and a column for each line, under its key in the JSON. */
  private static Table everyLine(Books books) {
    List<Books.Account> accounts =
        books.accounts().values().stream()
            .filter(account -> account.line().kind() != LedgerLine.Kind.ONCE)
            .toList();
    Table table = Table.of("", accounts.stream().map(account -> account.line().key()).toList());
    for (int row = 0; row < books.rowCount(); row++) {
      List<Cell> cells = new ArrayList<>();
      for (Books.Account account : accounts) {
        cells.add(DisplayUnit.NUMBER.cell(account.values().get(row)));
      }
      table.row(cells);
    }
    return table.primary();
  }

  private Optional<Output> first(Role... roles) {
    return Stream.of(roles)
        .flatMap(role -> ledger.outputs().stream().filter(out -> out.spec().role() == role))
        .findFirst();
  }

  /** In one future a test is 1 or 0, and no chance. */
  private DisplayUnit unit(OutputSpec output) {
    return output.unit() == Unit.TRUTH
        ? DisplayUnit.NUMBER
        : wording.unit("outputs." + output.name(), output.unit());
  }

  private static String percentile(LedgerBasis.Nearest nearest) {
    return "P" + DisplayUnit.NUMBER.exact(nearest.percent());
  }

  private static String count(long number) {
    return DisplayUnit.COUNT.exact((double) number);
  }
}
