package gpurisk.models.cluster;

import static gpurisk.models.declare.Unit.MONEY;
import static gpurisk.models.ledger.LedgerLine.Kind.FLOW;
import static gpurisk.models.ledger.LedgerLine.Kind.ONCE;
import static gpurisk.models.ledger.LedgerLine.item;
import static gpurisk.models.ledger.LineSource.fromMonthOne;

import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan.Draft;
import gpurisk.models.ledger.LineSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pool's lines in the statements of a {@link ClusterLedger}. A named pool's carry its name. */
final class PoolLedger {
  private final Pool pool;
  private final PoolInputs in;
  private final List<LedgerLine> bought = new ArrayList<>();
  private final List<LedgerLine> writtenOff = new ArrayList<>();
  private @Nullable Calculation atExit;

  PoolLedger(Pool pool) {
    this.pool = pool;
    in = pool.in();
  }

  void live(Draft hours) {
    hours.given(
        line("live", "Live", Unit.SHARE, LedgerLine.Kind.LEVEL),
        fromMonthOne(pool.capacity().live()));
  }

  void goodput(Draft hours) {
    if (in.has("checkpoint")) {
      hours.given(
          line("goodput", "Goodput", Unit.SHARE, LedgerLine.Kind.LEVEL),
          fromMonthOne(pool.capacity().goodput()));
    }
  }

  List<LedgerLine> capex(Draft capex) {
    Assets assets = pool.assets();
    for (String path : assets.items()) {
      bought.add(
          capex.given(
              item(path, FLOW),
              LineSource.monthly(assets.upFront(path), assets.due(List.of(path)).value())));
    }
    return bought;
  }

  List<LedgerLine> runningCosts(Draft running) {
    List<LedgerLine> lines = new ArrayList<>();
    for (String path : in.items("opex")) {
      lines.add(
          running.given(item(path, FLOW), fromMonthOne(pool.costs().opex(List.of(path)).value())));
    }
    for (RunningCosts.Charge charge : pool.costs().charges()) {
      lines.add(
          running.given(
              line(charge.key(), charge.label(), MONEY, FLOW),
              fromMonthOne(charge.amount().value())));
    }
    return lines;
  }

  boolean isResold() {
    return in.has("residual") || !pool.assets().resold().isEmpty();
  }

  /** Declares what is sold, and returns how it adds up. */
  Calculation residual(Draft resale) {
    List<LedgerLine> items = new ArrayList<>();
    for (String path : pool.assets().resold()) {
      items.add(
          resale.given(
              item(path, ONCE).under("resale"), LineSource.once(pool.assets().resale(path))));
    }
    if (in.has("residual.amount")) {
      items.add(ifOrdered(resale, "residual.amount", "Other resale, less disposal"));
    }
    Calculation sum = Calculation.sum(items);
    return in.has("residual.floor")
        ? resale
            .calculated(line("resale_before_floor", "Before the floor", MONEY, ONCE), sum)
            .max(ifOrdered(resale, "residual.floor", "Insured floor"))
        : sum;
  }

  LedgerLine subtotalOfResidual(Draft resale) {
    return resale.calculated(
        line(
            "pool_residual",
            in.isFirst() ? "Residual outside the named pools" : "Residual",
            MONEY,
            ONCE),
        residual(resale));
  }

  /** Declares when it is ordered and given up. */
  void dates(Draft basis, LedgerLine month) {
    int horizon = in.months().horizon();
    if (!in.isFirst()) {
      basis.given(
          line("ordered_month", "Month ordered", Unit.MONTHS, ONCE),
          LineSource.once(pool.orderedMonth().at(horizon)));
    }
    atExit =
        month.equalTo(
            basis.given(
                line("exit_month", "Last month held", Unit.MONTHS, ONCE),
                LineSource.once(pool.exitMonth().at(horizon))));
  }

  /** Returns 1 in the row of its last month, once its dates are declared. */
  Calculation atExit() {
    return Objects.requireNonNull(atExit);
  }

  List<LedgerLine> depreciation(Draft books) {
    for (String path : pool.assets().items()) {
      writtenOff.add(
          books.given(
              item(path, FLOW).under("depreciation"),
              fromMonthOne(pool.assets().depreciation(List.of(path)).value())));
    }
    return writtenOff;
  }

  /** Returns the book value that leaves with it, if it buys anything. */
  Optional<Calculation> bookValueSold() {
    return IntStream.range(0, bought.size())
        .mapToObj(i -> bought.get(i).total().minus(writtenOff.get(i).total()))
        .reduce(Calculation::plus)
        .map(atExit()::times);
  }

  private LedgerLine ifOrdered(Draft statement, String field, String label) {
    return statement.given(
        line(field.replace('.', '_'), label, MONEY, ONCE),
        LineSource.once(in.get(field).times(pool.holding().ordered())));
  }

  private LedgerLine line(String key, String label, Unit unit, LedgerLine.Kind kind) {
    return in.isFirst()
        ? new LedgerLine(key, label, false, unit, kind)
        : new LedgerLine(in.path() + "." + key, label + " (" + in.name() + ")", false, unit, kind);
  }
}
