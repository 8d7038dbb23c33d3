package gpurisk.engine.formula;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.graph.Node;
import gpurisk.engine.graph.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Formulas over the months from 1 to a horizon. */
public record Months(Graph graph, int horizon) {
  public Expr month() {
    return graph.series(horizon, m -> m);
  }

  public Expr cumulative(Expr x) {
    return scan(Op.ADD, 0, x);
  }

  public Expr total(Expr x) {
    return x.monthly() ? cumulative(x).at(horizon) : x.times(horizon);
  }

  public Expr mean(Expr x) {
    return x.monthly() ? total(x).dividedBy(horizon) : x;
  }

  public Expr lowestSoFar(Expr x) {
    return x.monthly() ? scan(Op.MIN, Double.POSITIVE_INFINITY, x) : x;
  }

  public Expr lowest(Expr x) {
    return lowestSoFar(x).at(horizon);
  }

  public Expr highest(Expr x) {
    return x.monthly() ? scan(Op.MAX, Double.NEGATIVE_INFINITY, x).at(horizon) : x;
  }

  /** Returns x in a month that may be uncertain. */
  public Expr at(Expr x, Expr month) {
    return month.isConstant()
        ? x.at(Math.clamp((long) month.value(), 1, horizon))
        : total(month().equalTo(month).select(x, graph.constant(0)));
  }

  /**
   * Returns x in the one month in which a test holds. It reads x's sources then and does the
   * arithmetic once, and unlike {@link #at} needs no earlier pass to find the month.
   */
  public Expr when(Expr x, Expr test) {
    int[] set =
        test.uncertain()
            ? new int[0]
            : IntStream.rangeClosed(1, horizon).filter(m -> test.valueIn(m) != 0).toArray();
    UnaryOperator<Expr> read =
        source ->
            !source.monthly()
                ? source
                : set.length == 1
                    ? source.at(set[0])
                    : total(test.select(source, graph.constant(0)));
    Map<Expr, Expr> once = new HashMap<>();
    for (Expr step :
        GraphTraversal.inOrder(
            List.of(x), each -> each.monthly() && each.node() instanceof Node.Apply)) {
      once.put(
          step,
          graph.make(
              step.node(),
              step.arguments().stream().map(each -> once.computeIfAbsent(each, read)).toList()));
    }
    return once.computeIfAbsent(x, read);
  }

  /** Returns x some whole months earlier, or month 1's before the start. */
  public Expr previous(Expr x, Expr months) {
    if (months.isConstant() && !x.uncertain() && Lag.valid(months.value())) {
      return graph.series(horizon, m -> x.valueIn((int) Math.max(m - months.value(), 1)));
    }
    int depth = (int) Math.clamp(months.bounds().high(), 0, horizon - 1);
    return graph.call(new Lag(depth), List.of(x, months));
  }

  /**
   * Returns x some whole months earlier, or {@code initial} before the start. Where the months are
   * sure to be at least 1, x may itself depend on the result.
   */
  public Expr previous(Expr x, Expr months, Expr initial) {
    if (months.is(0)) {
      return x;
    }
    Expr last =
        initial.isConstant()
            ? delay(x, initial.value())
            : month().equalTo(1).select(initial, delay(x, 0));
    return months.is(1) ? last : months.equalTo(0).select(x, previous(last, months.minus(1)));
  }

  /**
   * Returns the sum of the last so many months, this one included. It adds them afresh: the
   * difference of two running sums would lose digits, and never forget an infinity.
   */
  public Expr trailing(Expr x, Expr months) {
    Expr sum = x;
    Expr earlier = x;
    for (int back = 1; back < horizon && !months.bounds().within(0, back); back++) {
      earlier = delay(earlier, 0);
      sum = sum.plus(months.above(back).select(earlier, graph.constant(0)));
    }
    return sum;
  }

  /** Returns the first month in which a test holds, or infinity. */
  public Expr first(Expr test) {
    return lowest(test.select(month(), graph.constant(Double.POSITIVE_INFINITY)));
  }

  /** Returns each entry in turn for so many months. The last one holds. */
  public Expr inTurn(List<Expr> entries, int months) {
    PiecewiseSchedule turns = new PiecewiseSchedule(months, entries.size());
    return entries.stream().anyMatch(Expr::uncertain)
        ? graph.call(turns, entries)
        : graph.series(horizon, m -> entries.get(turns.entry(m)).valueIn(m));
  }

  /** Returns 1 in month 1, growing each month at the previous month's yearly rate. */
  public Expr growth(Expr rate) {
    if (rate.isConstant()) {
      return graph.series(horizon, m -> Op.POWER.apply(1 + rate.value(), (m - 1) / 12.0, 0));
    }
    Expr factor = rate.plus(1).ln().dividedBy(12).exp();
    return graph.make(new Node.Scan(Op.MULTIPLY, 1, horizon, true), List.of(factor));
  }

  /**
   * Returns a price factor with mean 1, whose logarithm is a first-order autoregression.
   *
   * @param volatility yearly
   * @param keep the share of the logarithm that lasts into the next month
   * @param seed a draw that seeds the shocks
   */
  public Expr walk(Expr volatility, Expr keep, Expr seed) {
    Expr step = volatility.dividedBy(Math.sqrt(12)).times(month().above(1));
    Expr x = decay(keep, scores(seed).times(step));
    return x.minus(decay(keep.times(keep), step.times(step)).dividedBy(2)).exp();
  }

  /** Returns a fresh standard normal for every month, from the stream that a draw seeds. */
  public Expr scores(Expr seed) {
    return graph.call(new Shocks.Normal(((Node.Input) seed.node()).draw()), List.of(seed));
  }

  /** Returns a fresh number in (0, 1) for every month. */
  public Expr eachMonth(Expr seed) {
    return graph.call(new Shocks.Uniform(), List.of(seed));
  }

  private Expr delay(Expr x, double initial) {
    return graph.make(new Node.Delay(initial, horizon), List.of(x));
  }

  private Expr decay(Expr keep, Expr added) {
    return keep.is(1) ? cumulative(added) : scan(Op.MULTIPLY_ADD, 0, keep, added);
  }

  private Expr scan(Op op, double initial, Expr... arguments) {
    return graph.make(new Node.Scan(op, initial, horizon, false), List.of(arguments));
  }
}
