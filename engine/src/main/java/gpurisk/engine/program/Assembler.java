package gpurisk.engine.program;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.FastExp;
import gpurisk.engine.graph.Node;
import gpurisk.engine.graph.Op;
import gpurisk.engine.program.Schedule.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Turns a schedule into steps, and reuses each column once nothing more will read it. */
final class Assembler {
  private final List<Stage> stages;
  private final Map<Expr, Integer> scalars = new LinkedHashMap<>();
  private final Map<Expr, Integer> columnOf = new HashMap<>();
  private final Map<Expr, List<Integer>> resultsOf = new HashMap<>();
  private final Map<Expr, Integer> readsLeft = new HashMap<>();
  private final Map<Expr, Integer> constantColumns = new HashMap<>();
  private final Map<Expr, Integer> setAside = new HashMap<>();
  private final Deque<Integer> free = new ArrayDeque<>();
  private final List<Step> steps = new ArrayList<>();
  private int columns;

  Assembler(List<Stage> stages) {
    this.stages = stages;
  }

  Program assemble(List<Expr> roots) {
    roots.forEach(this::willRead);
    for (Stage stage : stages) {
      stage.once().stream()
          .filter(expr -> quantileOf(expr).isEmpty())
          .forEach(expr -> expr.arguments().forEach(this::willRead));
      outsideArguments(stage).forEach(this::willRead);
    }
    for (Stage stage : stages) {
      for (Expr expr : stage.once()) {
        Optional<Draw> draw = quantileOf(expr);
        if (draw.isPresent()) {
          steps.add(
              new Step.Quantile(draw.get(), ((Node.Call) expr.node()).routine(), define(expr)));
        } else if (readsLeft.containsKey(expr) || !(expr.node() instanceof Node.Input)) {
          emit(expr, steps);
          expr.arguments().forEach(this::read);
        }
      }
      if (!stage.kept().isEmpty()) {
        pass(stage);
      }
    }
    List<Integer> results = roots.stream().map(root -> column(root, steps, List.of())).toList();
    return new Program(steps, List.copyOf(scalars.keySet()), results, columns);
  }

  /** Returns the draw of which a term is a quantile, if it is one. */
  private static Optional<Draw> quantileOf(Expr expr) {
    return expr.node() instanceof Node.Call call
            && call.routine().ofScore().isPresent()
            && expr.argument(0).node() instanceof Node.Input input
        ? Optional.of(input.draw())
        : Optional.empty();
  }

  private void pass(Stage stage) {
    for (Expr expr : stage.monthly()) {
      expr.arguments().stream().filter(Expr::monthly).forEach(this::willRead);
    }
    stage.kept().forEach(at -> willRead(at.argument(0)));
    // A column that lasts from month to month must be set aside before any is reused within one.
    stage.kept().forEach(at -> columnOf.put(at, allocate()));
    Map<Expr, Integer> states = new LinkedHashMap<>();
    for (Expr expr : stage.monthly()) {
      if (expr.node() instanceof Node.Scan scan) {
        states.put(expr, state(expr, scan.initial()));
      } else if (expr.node() instanceof Node.Delay delay) {
        states.put(expr, state(expr, delay.initial()));
      }
    }
    List<List<Step.Compute>> afterMonth = new ArrayList<>();
    stage
        .kept()
        .forEach(
            at -> {
              while (afterMonth.size() < ((Node.At) at.node()).month()) {
                afterMonth.add(new ArrayList<>());
              }
            });
    SteadyStateSplit settling = SteadyStateSplit.of(stage, afterMonth.size());
    List<Expr> settled = settledButRead(stage, settling);
    settled.forEach(expr -> setAside.put(expr, allocate()));
    settled.forEach(this::willRead);
    List<Step> body = new ArrayList<>();
    List<Step> laterBody = new ArrayList<>();
    BiConsumer<Expr, Consumer<List<Step>>> writer =
        (expr, work) -> {
          int start = body.size();
          work.accept(body);
          if (settling.moving().contains(expr)) {
            laterBody.addAll(body.subList(start, body.size()));
          }
        };
    for (Expr expr : stage.monthly()) {
      writer.accept(expr, into -> emitMonthly(expr, states, into));
    }
    // A delay's argument is remembered only at the month's end, since a loop computes it last.
    states.forEach(
        (expr, state) -> {
          if (expr.node() instanceof Node.Delay) {
            writer.accept(
                expr, into -> into.add(Step.Compute.copy(state, operand(expr.argument(0)))));
            readMonthlyArguments(expr);
          }
        });
    for (Expr at : stage.kept()) {
      afterMonth
          .get(((Node.At) at.node()).month() - 1)
          .add(Step.Compute.copy(operand(at), operand(at.argument(0))));
    }
    steps.add(new Step.Loop(body, 1, afterMonth.subList(0, settling.month())));
    if (settling.month() < afterMonth.size()) {
      steps.add(
          new Step.Loop(
              laterBody,
              settling.month() + 1,
              afterMonth.subList(settling.month(), afterMonth.size())));
    }
    settled.forEach(this::read);
    stage.kept().forEach(at -> read(at.argument(0)));
    states.values().forEach(free::push);
    outsideArguments(stage).forEach(this::read);
  }

  /** Returns a column that lasts from month to month, and starts with a value. */
  private int state(Expr expr, double initial) {
    int state = allocate();
    steps.add(Step.Compute.copy(state, operand(expr.graph().constant(initial))));
    return state;
  }

  private void emitMonthly(Expr expr, Map<Expr, Integer> states, List<Step> body) {
    if (expr.node() instanceof Node.Delay) {
      body.add(Step.Compute.copy(define(expr), Objects.requireNonNull(states.get(expr))));
      return;
    }
    if (expr.node() instanceof Node.Scan scan) {
      scan(expr, scan, Objects.requireNonNull(states.get(expr)), body);
    } else {
      emit(expr, body);
    }
    readMonthlyArguments(expr);
  }

  private void readMonthlyArguments(Expr expr) {
    expr.arguments().stream().filter(Expr::monthly).forEach(this::read);
  }

  /** Returns the values that later months read but no longer compute. */
  private static List<Expr> settledButRead(Stage stage, SteadyStateSplit settling) {
    Set<Expr> read = new HashSet<>();
    stage.kept().forEach(at -> read.addAll(at.arguments()));
    settling.moving().forEach(expr -> read.addAll(expr.arguments()));
    return stage.monthly().stream()
        .filter(expr -> read.contains(expr) && !settling.moving().contains(expr))
        .toList();
  }

  private void scan(Expr expr, Node.Scan scan, int state, List<Step> body) {
    if (scan.delayed()) {
      columnOf.put(expr, allocate());
      body.add(Step.Compute.copy(operand(expr), state));
    } else {
      columnOf.put(expr, state);
    }
    List<Integer> borrowed = new ArrayList<>();
    int[] operands = {state, state, state};
    for (int i = 1; i < scan.op().arity(); i++) {
      operands[i] = operand(scan.op(), i, expr.argument(i - 1), body, borrowed);
    }
    body.add(new Step.Compute(scan.op(), state, state, operands[1], operands[2], false));
    borrowed.forEach(free::push);
  }

  private void emit(Expr expr, List<Step> into) {
    List<Integer> borrowed = new ArrayList<>();
    switch (expr.node()) {
      case Node.Input input -> into.add(new Step.Sample(input.draw(), define(expr)));
      case Node.Apply apply -> {
        Op op = apply.op();
        int a = operand(op, 0, expr.argument(0), into, borrowed);
        int b = op.arity() > 1 ? operand(op, 1, expr.argument(1), into, borrowed) : a;
        int c = op.arity() > 2 ? operand(op, 2, expr.argument(2), into, borrowed) : a;
        boolean tame = expr.argument(0).bounds().within(-FastExp.PLAIN_RANGE, FastExp.PLAIN_RANGE);
        into.add(new Step.Compute(op, define(expr), a, b, c, tame));
      }
      case Node.Call call -> {
        List<Integer> arguments =
            expr.arguments().stream().map(argument -> column(argument, into, borrowed)).toList();
        List<Integer> results = new ArrayList<>(List.of(define(expr)));
        while (results.size() < call.routine().results()) {
          results.add(columns++);
        }
        resultsOf.put(expr, results);
        into.add(new Step.Invoke(call.routine(), arguments, results));
      }
      case Node.Forward _ -> into.add(Step.Compute.copy(define(expr), operand(expr.argument(0))));
      case Node.Part part -> {
        int source = Objects.requireNonNull(resultsOf.get(expr.argument(0))).get(part.index());
        into.add(Step.Compute.copy(define(expr), source));
      }
      default -> throw new IllegalArgumentException("not a step: " + expr.node());
    }
    borrowed.forEach(free::push);
  }

  private int operand(Op op, int position, Expr expr, List<Step> into, List<Integer> borrowed) {
    return Kernels.takesScalar(op, position) && !expr.bounds().maybeNaN()
        ? operand(expr)
        : column(expr, into, borrowed);
  }

  private int operand(Expr expr) {
    return expr.uncertain()
        ? Objects.requireNonNull(columnOf.get(expr))
        : ~scalars.computeIfAbsent(expr, _ -> scalars.size());
  }

  /** Returns a column that holds the value, filling one if it is a scalar. */
  private int column(Expr expr, List<Step> into, List<Integer> borrowed) {
    if (expr.uncertain()) {
      return operand(expr);
    }
    if (expr.isConstant()) {
      return constantColumns.computeIfAbsent(
          expr,
          _ -> {
            steps.add(Step.Compute.copy(columns, operand(expr)));
            return columns++;
          });
    }
    borrowed.add(allocate());
    into.add(Step.Compute.copy(borrowed.getLast(), operand(expr)));
    return borrowed.getLast();
  }

  private static List<Expr> outsideArguments(Stage stage) {
    return stage.monthly().stream()
        .flatMap(expr -> expr.arguments().stream())
        .filter(argument -> !argument.monthly())
        .toList();
  }

  private int define(Expr expr) {
    int column = Objects.requireNonNullElseGet(setAside.remove(expr), this::allocate);
    columnOf.put(expr, column);
    return column;
  }

  private int allocate() {
    return free.isEmpty() ? columns++ : free.pop();
  }

  private void willRead(Expr expr) {
    readsLeft.merge(expr, 1, Integer::sum);
  }

  private void read(Expr expr) {
    boolean isState = expr.node() instanceof Node.Scan scan && !scan.delayed();
    if (readsLeft.merge(expr, -1, Integer::sum) == 0 && expr.uncertain() && !isState) {
      free.push(operand(expr));
    }
  }
}
