package gpurisk.analysis.ledger;

import gpurisk.analysis.ledger.Books.Account;
import gpurisk.engine.graph.Expr;
import gpurisk.models.ledger.Calculation;
import gpurisk.models.ledger.LedgerLine;
import gpurisk.models.ledger.LedgerPlan;
import gpurisk.models.ledger.LineSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Fills a model's ledger in: it reads the lines that are given, and calculates the rest. */
final class Bookkeeper {
  private final TrialReading trial;
  private final Map<String, Account> accounts = new LinkedHashMap<>();
  private final Map<LedgerLine, Double> totals = new HashMap<>();

  private Bookkeeper(TrialReading trial) {
    this.trial = trial;
  }

  /** Returns the expressions that must be read for a plan. */
  static List<Expr> needs(LedgerPlan plan) {
    return plan.entries().stream()
        .flatMap(entry -> entry.source().stream())
        .flatMap(
            source ->
                (switch (source) {
                      case LineSource.Once once -> List.of(once.value());
                      case LineSource.Monthly monthly -> List.of(monthly.start(), monthly.later());
                      case LineSource.Events events -> events.arguments();
                    })
                    .stream())
        .toList();
  }

  static Books fill(LedgerPlan plan, TrialReading trial) {
    Bookkeeper keeper = new Bookkeeper(trial);
    for (LedgerPlan.Entry entry : plan.entries()) {
      LedgerLine line = entry.line();
      Optional<List<Double>> read = entry.source().map(keeper::read);
      keeper.accounts.put(
          line.key(),
          entry.calculation().isEmpty()
              ? new Account(line, Optional.empty(), read.orElseThrow(), Optional.empty())
              : new Account(
                  line,
                  entry.calculation(),
                  keeper.calculate(
                      entry.calculation().get(),
                      line.kind() == LedgerLine.Kind.ONCE ? 1 : keeper.values(plan.index()).size()),
                  read));
    }
    return new Books(
        plan.rows(), plan.index(), plan.statements(), Collections.unmodifiableMap(keeper.accounts));
  }

  private List<Double> read(LineSource source) {
    return switch (source) {
      case LineSource.Once once -> List.of(trial.value(once.value()));
      case LineSource.Monthly monthly -> {
        List<Double> values = new ArrayList<>(List.of(trial.value(monthly.start())));
        values.addAll(trial.months(monthly.later()));
        yield List.copyOf(values);
      }
      case LineSource.Events events -> {
        double[] arguments = events.arguments().stream().mapToDouble(trial::value).toArray();
        yield Arrays.stream(events.values().apply(arguments)).boxed().toList();
      }
    };
  }

  private List<Double> calculate(Calculation calculation, int rows) {
    List<Double> values = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      // Adding 0 turns -0 into 0.
      values.add(value(calculation, row, row == 0 ? 0 : values.getLast()) + 0.0);
    }
    return List.copyOf(values);
  }

  private double value(Calculation calculation, int row, double before) {
    return switch (calculation) {
      case LedgerLine line -> values(line).get(line.kind() == LedgerLine.Kind.ONCE ? 0 : row);
      case Calculation.Constant constant -> constant.value();
      case Calculation.Sum sum ->
          sum.lines().stream().mapToDouble(line -> value(line, row, before)).sum();
      case Calculation.RunningSum running -> before + value(running.added(), row, before);
      case Calculation.Total total ->
          totals.computeIfAbsent(total.line(), line -> account(line).total());
      case Calculation.Highest highest ->
          values(highest.line()).stream().max(Double::compare).orElse(0.0);
      case Calculation.Binary binary -> {
        double left = value(binary.left(), row, before);
        double right = value(binary.right(), row, before);
        yield switch (binary.operator()) {
          case PLUS -> left + right;
          case MINUS -> left - right;
          case TIMES -> left * right;
          case OVER -> left / right;
          case POWER -> StrictMath.pow(left, right);
          case MAX -> Math.max(left, right);
          case EQUAL -> left == right ? 1 : 0;
        };
      }
    };
  }

  private List<Double> values(LedgerLine line) {
    return account(line).values();
  }

  private Account account(LedgerLine line) {
    return Objects.requireNonNull(accounts.get(line.key()), line.key());
  }
}
