package gpurisk.reports.ledger;

import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.render.common.RawNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a line's calculation in one row into a workbook's formula. */
final class LedgerFormulas {
  // How tightly an operation binds, from the loosest.
  private static final int COMPARISON = 0;
  private static final int SUM = 1;
  private static final int PRODUCT = 2;
  private static final int POWER = 3;

  private final LedgerLine line;
  private final int row;
  private final int rows;

  /** The lines beside this one, which a reader looks to before their own statements. */
  private final List<LedgerLine> brought;

  private final String statement;
  private final List<List<String>> references = new ArrayList<>();

  private LedgerFormulas(
      LedgerLine line, int row, int rows, String statement, List<LedgerLine> brought) {
    this.line = line;
    this.row = row;
    this.rows = rows;
    this.statement = statement;
    this.brought = brought;
  }

  /**
   * Returns the formula of a line in a statement.
   *
   * @param brought the lines that the statement shows from others
   */
  static Cell.Formula of(
      Calculation calculation,
      LedgerLine line,
      int row,
      int rows,
      String statement,
      List<LedgerLine> brought) {
    LedgerFormulas formula = new LedgerFormulas(line, row, rows, statement, brought);
    return new Cell.Formula(formula.text(calculation, COMPARISON), formula.references);
  }

  /** Returns the name of the cell where a line is worked out. */
  static String name(LedgerLine line, int row) {
    return line.key() + " " + (line.kind() == LedgerLine.Kind.ONCE ? 0 : row);
  }

  /** Returns the name of a cell that shows it again. */
  static String copy(String statement, LedgerLine line, int row) {
    return statement + " " + name(line, row);
  }

  private String text(Calculation calculation, int least) {
    return switch (calculation) {
      case LedgerLine other -> refer(List.of(nearest(other, row)));
      case Calculation.Constant constant -> RawNumber.of(constant.value());
      case Calculation.Sum sum ->
          call("SUM", sum.lines().stream().map(l -> nearest(l, row)).toList());
      case Calculation.Total total -> call("SUM", column(total.line()));
      case Calculation.Highest highest -> call("MAX", column(highest.line()));
      case Calculation.RunningSum running ->
          (row == 0 ? "" : refer(List.of(name(line, row - 1))) + "+") + text(running.added(), SUM);
      case Calculation.Binary binary ->
          switch (binary.operator()) {
            case PLUS -> infix(binary, "+", SUM, least);
            case MINUS -> infix(binary, "-", SUM, least);
            case TIMES -> infix(binary, "*", PRODUCT, least);
            case OVER -> infix(binary, "/", PRODUCT, least);
            case POWER -> infix(binary, "^", POWER, least);
            case MAX -> "MAX(" + infix(binary, ",", COMPARISON, COMPARISON) + ")";
            case EQUAL -> "IF(" + infix(binary, "=", COMPARISON, COMPARISON) + ",1,0)";
          };
    };
  }

  private String infix(Calculation.Binary binary, String sign, int own, int least) {
    String text = text(binary.left(), own) + sign + text(binary.right(), own + 1);
    return own < least ? "(" + text + ")" : text;
  }

  private String call(String function, List<String> names) {
    return names.isEmpty() ? "0" : function + "(" + refer(names) + ")";
  }

  private List<String> column(LedgerLine other) {
    return IntStream.range(0, rows).mapToObj(each -> nearest(other, each)).toList();
  }

  private String nearest(LedgerLine other, int inRow) {
    return brought.contains(other) ? copy(statement, other, inRow) : name(other, inRow);
  }

  private String refer(List<String> names) {
    references.add(names);
    return "%s";
  }
}
