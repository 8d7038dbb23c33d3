package gpurisk.engine.graph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * Makes expressions. It shares equal terms, and computes at once whatever does not vary by trial.
 * One thread builds a graph; any number may then read it.
 */
public final class Graph {
  private static final Bounds UNIT = Bounds.of(0x1p-53, 1 - 0x1p-53);

  /**
   * A term with its table entry and its part of the parsed formula takes over 200 bytes. With a
   * heap full of them, the collector would struggle for long before it gave up.
   */
  private static final long MOST_TERMS = Runtime.getRuntime().maxMemory() / 200;

  private record Key(Node node, List<Expr> arguments) {}

  private final Map<Key, Expr> made = new HashMap<>();

  public Expr constant(double value) {
    return intern(new Node.Constant(value + 0.0), List.of(), Bounds.of(value, value));
  }

  /** Returns a value for each month from 1 to {@code months}. */
  public Expr series(int months, IntToDoubleFunction ofMonth) {
    double[] values = new double[months];
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    boolean level = true;
    for (int m = 0; m < months; m++) {
      values[m] = ofMonth.applyAsDouble(m + 1) + 0.0;
      low = Math.min(low, values[m]);
      high = Math.max(high, values[m]);
      level &= Double.compare(values[m], values[0]) == 0;
    }
    return level
        ? constant(values[0])
        : intern(new Node.Series(values), List.of(), Bounds.of(low, high));
  }

  /** Returns a draw's number in (0, 1). */
  public Expr draw(Draw draw) {
    return input(draw, UNIT);
  }

  /** Returns a value that the sampler supplies, within bounds other than a draw's. */
  public Expr input(Draw draw, Bounds bounds) {
    return intern(new Node.Input(draw, bounds), List.of(), bounds);
  }

  /** Returns a new monthly value, to {@linkplain Expr#define define} once it has been used. */
  public Expr forward() {
    return new Expr(this, new Node.Forward(), List.of(), Bounds.UNKNOWN);
  }

  public Expr apply(Op op, Expr... arguments) {
    return make(new Node.Apply(op), List.of(arguments));
  }

  public Expr call(Routine routine, List<Expr> arguments) {
    return make(new Node.Call(routine), List.copyOf(arguments));
  }

  /** Returns a later result of a call, at least one of whose arguments is uncertain. */
  public Expr part(Expr call, int index) {
    return make(new Node.Part(index), List.of(call));
  }

  /** Returns the simplest expression that equals this node over these arguments. */
  public Expr make(Node node, List<Expr> arguments) {
    return switch (node) {
      case Node.Constant constant -> constant(constant.value());
      case Node.Series series -> series(series.months(), series::at);
      case Node.Input input -> input(input.draw(), input.bounds());
      case Node.Apply apply -> apply(apply, arguments);
      case Node.Scan scan -> scan(scan, arguments);
      case Node.Delay delay -> delay(delay, arguments.getFirst());
      case Node.Forward _ -> arguments.getFirst();
      case Node.Call call -> call(call, arguments);
      case Node.Part _ -> intern(node, arguments, arguments.getFirst().bounds());
      case Node.At at -> {
        Expr of = arguments.getFirst();
        if (!of.monthly()) {
          yield of;
        }
        yield of.uncertain()
            ? intern(node, arguments, of.bounds())
            : constant(of.valueIn(at.month()));
      }
    };
  }

  private Expr apply(Node.Apply node, List<Expr> arguments) {
    Op op = node.op();
    Expr a = arguments.get(0);
    Expr b = op.arity() > 1 ? arguments.get(1) : a;
    Expr c = op.arity() > 2 ? arguments.get(2) : a;
    if (certain(arguments)) {
      return series(months(arguments), m -> op.apply(a.valueIn(m), b.valueIn(m), c.valueIn(m)));
    }
    Bounds bounds = Bounds.after(op, a.bounds(), b.bounds(), c.bounds());
    if (!bounds.maybeNaN() && bounds.low() == bounds.high()) {
      return constant(bounds.low());
    }
    return Identities.simplify(op, a, b, c).orElseGet(() -> intern(node, arguments, bounds));
  }

  private Expr scan(Node.Scan scan, List<Expr> arguments) {
    Expr b = arguments.getFirst();
    Expr c = arguments.getLast();
    if (certain(arguments)) {
      double[] states = new double[scan.months() + 1];
      states[0] = scan.initial();
      for (int m = 1; m <= scan.months(); m++) {
        states[m] = scan.op().apply(states[m - 1], b.valueIn(m), c.valueIn(m));
      }
      return series(scan.months(), m -> states[scan.delayed() ? m - 1 : m]);
    }
    Bounds state = Bounds.of(scan.initial(), scan.initial());
    Bounds all = scan.delayed() ? state : Bounds.after(scan.op(), state, b.bounds(), c.bounds());
    for (int m = 1; m <= scan.months(); m++) {
      state = Bounds.after(scan.op(), state, b.bounds(), c.bounds());
      all = all.union(state);
    }
    return intern(scan, arguments, all);
  }

  private Expr delay(Node.Delay delay, Expr x) {
    return x.uncertain()
        ? intern(delay, List.of(x), x.bounds().union(Bounds.of(delay.initial(), delay.initial())))
        : series(delay.months(), m -> m == 1 ? delay.initial() : x.valueIn(m - 1));
  }

  private Expr call(Node.Call call, List<Expr> arguments) {
    Routine routine = call.routine();
    if (!certain(arguments) || routine.results() > 1 || routine.monthly()) {
      return intern(call, arguments, routine.bounds(arguments));
    }
    Routine own = routine.forOneThread();
    return series(
        months(arguments),
        month -> {
          double[][] in = new double[arguments.size()][];
          Arrays.setAll(in, i -> new double[] {arguments.get(i).valueIn(month)});
          double[][] out = {{0}};
          own.apply(in, out, 1, month);
          return out[0][0];
        });
  }

  private static boolean certain(List<Expr> arguments) {
    for (Expr argument : arguments) {
      if (argument.uncertain()) {
        return false;
      }
    }
    return true;
  }

  private static int months(List<Expr> arguments) {
    int months = 1;
    for (Expr argument : arguments) {
      if (argument.node() instanceof Node.Series series) {
        months = Math.max(months, series.months());
      }
    }
    return months;
  }

  private Expr intern(Node node, List<Expr> arguments, Bounds bounds) {
    Key key = new Key(node, arguments);
    Expr expr = made.get(key);
    if (expr == null) {
      expr = new Expr(this, node, arguments, bounds);
      made.put(key, expr);
      if (made.size() > MOST_TERMS) {
        throw new GraphTooLarge();
      }
    }
    return expr;
  }
}
