package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.NUMBER;
import static gpurisk.reports.json.JsonShape.TRUTH;

import gpurisk.analysis.ledger.Books;
import gpurisk.analysis.ledger.Books.Account;
import gpurisk.analysis.ledger.LedgerBasis;
import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.analysis.ledger.LedgerFindings.Input;
import gpurisk.analysis.ledger.LedgerFindings.Output;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One future's ledger. */
public final class LedgerJson {
  /** One month, or one failure. */
  private record Row(LedgerFindings ledger, Books books, int index) {
    Map<String, Double> lines(boolean items) {
      return values(books, index, line -> !isTotal(line) && line.item() == items);
    }

    /** Month 0 has none. */
    Map<String, Double> inputs() {
      return ObjectShape.index(
          ledger.inputs().stream().filter(input -> index > 0 && input.facts().monthly()).toList(),
          input -> input.facts().path(),
          input -> input.months().get(index - 1));
    }
  }

  private static final ObjectShape<Row> MONTH =
      new ObjectShape<Row>()
          .entries(
              List.of("month", "benefit", "cost", "capex", "cash", "cumulative_cash"),
              row -> row.lines(false),
              NUMBER)
          .key("items", row -> row.lines(true), NUMBER.map())
          .key("inputs", Row::inputs, NUMBER.map());

  private static final ObjectShape<Row> FAILURE =
      new ObjectShape<Row>()
          .entries(
              List.of("failure", "day", "lost_hours", "restart_hours", "delay_hours", "cost"),
              row -> row.lines(false),
              NUMBER);

  private static final ObjectShape<LedgerBasis.Nearest> AT =
      new ObjectShape<LedgerBasis.Nearest>()
          .text("output", nearest -> nearest.output().name())
          .number("percent", LedgerBasis.Nearest::percent)
          .number("value", LedgerBasis.Nearest::value);

  private static final ObjectShape<Books> TOTALS =
      new ObjectShape<Books>()
          .key("totals", books -> values(books, 0, LedgerJson::isTotal), NUMBER.map())
          .key(
              "differences",
              books ->
                  ObjectShape.index(
                      books.checked(), account -> account.line().key(), Account::largestDifference),
              NUMBER.map())
          .key("ties", books -> books.untied().isEmpty(), TRUTH);

  private static final ObjectShape<LedgerFindings> OWN =
      new ObjectShape<LedgerFindings>()
          .key(
              "trial",
              ledger -> ledger.basis().trial().stream().boxed().findFirst(),
              JsonShape.WHOLE.orNull())
          .optional(
              "at",
              ledger ->
                  ledger.basis() instanceof LedgerBasis.Nearest nearest
                      ? Optional.of(nearest)
                      : Optional.empty(),
              AT)
          .key(
              "inputs",
              ledger -> ObjectShape.index(ledger.inputs(), in -> in.facts().path(), Input::value),
              NUMBER.map())
          .key(
              "outputs",
              ledger ->
                  ObjectShape.index(ledger.outputs(), out -> out.spec().name(), Output::value),
              NUMBER.map())
          .includeAny(LedgerFindings::books, TOTALS)
          .key(
              "months",
              ledger -> rows(ledger, LedgerPlan.Rows.MONTHS).orElse(List.of()),
              MONTH.list())
          .optional("failures", ledger -> rows(ledger, LedgerPlan.Rows.FAILURES), FAILURE.list());

  public static final ObjectShape<LedgerFindings> LEDGER =
      CommonJson.result(new ObjectShape<LedgerFindings>().object("ledger", OWN));

  private LedgerJson() {}

  private static Optional<List<Row>> rows(LedgerFindings ledger, LedgerPlan.Rows kind) {
    return ledger
        .books()
        .filter(books -> books.rows() == kind)
        .map(
            books ->
                IntStream.range(0, books.rowCount())
                    .mapToObj(index -> new Row(ledger, books, index))
                    .toList());
  }

  private static Map<String, Double> values(Books books, int row, Predicate<LedgerLine> wanted) {
    return ObjectShape.index(
        books.accounts().values().stream().filter(each -> wanted.test(each.line())).toList(),
        account -> account.line().key(),
        account -> account.values().get(row));
  }

  private static boolean isTotal(LedgerLine line) {
    return line.kind() == LedgerLine.Kind.ONCE;
  }
}
