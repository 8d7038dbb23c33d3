package gpurisk.analysis.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.Runs;
import gpurisk.engine.graph.Graph;
import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.LineSource;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BooksTest {
  /** Returns a ledger whose three months cost 10, 20 and 30, and whose engine has this total. */
  private static Books claiming(double total) {
    Graph graph = new Graph();
    LedgerPlan plan =
        new LedgerPlan(
            LedgerPlan.Rows.MONTHS,
            LedgerLine.level("month", "Month", Unit.COUNT),
            LineSource.fromMonthOne(graph.series(3, month -> month)));
    LedgerLine rent =
        plan.statement("Costs", "")
            .given(
                LedgerLine.money("rent", "Rent"),
                LineSource.fromMonthOne(graph.series(3, month -> 10.0 * month)));
    plan.statement("Totals", "")
        .tied(
            LedgerLine.once("total", "Total", Unit.MONEY),
            rent.total(),
            LineSource.once(graph.constant(total)));
    return Bookkeeper.fill(
        plan,
        new TrialReading(
            Runs.bundled("h100-server").trials(), 0, 3, Bookkeeper.needs(plan), Map.of()));
  }

  @Test
  void aTotalThatMissesTheEnginesIsNamed() {
    assertThat(claiming(60 + 1e-12).untied()).isEmpty();
    assertThat(claiming(60.5).untied())
        .singleElement()
        .satisfies(account -> assertThat(account.values()).containsExactly(60.0))
        .satisfies(account -> assertThat(account.difference(0)).isEqualTo(-0.5));
  }
}
