package gpurisk.analysis.ledger;

import gpurisk.models.declare.Unit;
import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.Statement;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A model's ledger, filled in for one future.
 *
 * @param index the line that numbers the rows
 * @param accounts by key, each after those that it is calculated from
 */
public record Books(
    LedgerPlan.Rows rows,
    LedgerLine index,
    List<Statement> statements,
    Map<String, Account> accounts) {

  /** A difference of this share of the largest amount in the same unit is only rounding. */
  private static final double ROUNDING = 1e-9;

  /**
   * One line's values: one for each row, or its only one.
   *
   * @param values by its calculation if it has one, and otherwise the engine's
   * @param engine the engine's own values of a calculated line, if it has any
   */
  public record Account(
      LedgerLine line,
      Optional<Calculation> calculation,
      List<Double> values,
      Optional<List<Double>> engine) {
    public double total() {
      return values.stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Returns the ledger's value less the engine's. */
    public double difference(int row) {
      return values.get(row) - engine.orElseThrow().get(row);
    }

    /** Returns the largest size of a difference, in the rows where the engine has a number. */
    public double largestDifference() {
      return IntStream.range(0, values.size())
          .filter(row -> Double.isFinite(engine.orElseThrow().get(row)))
          .mapToDouble(row -> Math.abs(difference(row)))
          .max()
          .orElse(0);
    }
  }

  public Account account(LedgerLine line) {
    return account(line.key());
  }

  public Account account(String key) {
    return Objects.requireNonNull(accounts.get(key), key);
  }

  public int rowCount() {
    return account(index).values.size();
  }

  /** Tells whether there were too many rows to list, so that the last adds up the rest. */
  public boolean endsInLump() {
    return rowCount() > 0 && account(index).values.getLast() > rowCount();
  }

  /** Returns the calculated lines that the engine has figures of its own for. */
  public List<Account> checked() {
    return accounts.values().stream().filter(account -> account.engine.isPresent()).toList();
  }

  /** Returns those that differ from the engine's figures by more than rounding. */
  public List<Account> untied() {
    Map<Unit, Double> largest = new EnumMap<>(Unit.class);
    for (Account account : accounts.values()) {
      account.values.stream()
          .filter(Double::isFinite)
          .forEach(value -> largest.merge(account.line.unit(), Math.abs(value), Math::max));
    }
    return checked().stream()
        .filter(
            account ->
                !(account.largestDifference()
                    <= ROUNDING * largest.getOrDefault(account.line.unit(), 0.0)))
        .toList();
  }
}
