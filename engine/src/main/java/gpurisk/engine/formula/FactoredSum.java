package gpurisk.engine.formula;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.graph.Op;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A monthly amount kept as a sum of terms, each the product of a part that varies only by trial, a
 * part that varies only by month, and a part that varies by both. Only the last costs anything each
 * month, so a thousand line items that grow alike cost as much as one.
 *
 * <p>Regrouping moves the last bits of a result. That suits a model's smooth sums of money, but not
 * a user's formula, which may round or compare.
 */
public final class FactoredSum {
  /** How deep a formula is taken apart. It bounds the work on formulas that share terms. */
  private static final int DEPTH = 6;

  private record Shape(Expr byMonth, Expr byBoth) {}

  private final Graph graph;
  private final Map<Shape, Expr> terms = new LinkedHashMap<>();

  private FactoredSum(Graph graph) {
    this.graph = graph;
  }

  public static FactoredSum of(Expr x) {
    return of(x, DEPTH);
  }

  /** Returns x as one term, for a value that is computed every month anyway. */
  public static FactoredSum whole(Expr x) {
    return of(x, 0);
  }

  public static FactoredSum sum(Graph graph, Iterable<FactoredSum> parts) {
    FactoredSum sum = new FactoredSum(graph);
    for (FactoredSum part : parts) {
      part.terms.forEach(sum::add);
    }
    return sum;
  }

  private static FactoredSum of(Expr x, int depth) {
    if (x.monthly() && x.uncertain() && depth > 0) {
      if (x.is(Op.ADD)) {
        return of(x.argument(0), depth - 1).plus(of(x.argument(1), depth - 1));
      }
      if (x.is(Op.MULTIPLY)) {
        return of(x.argument(0), depth - 1).times(of(x.argument(1), depth - 1));
      }
      if (x.is(Op.DIVIDE) && !(x.argument(1).monthly() && x.argument(1).uncertain())) {
        return of(x.argument(0), depth - 1).times(x.argument(1).reciprocal());
      }
    }
    Expr one = x.graph().constant(1);
    FactoredSum linear = new FactoredSum(x.graph());
    if (x.monthly()) {
      linear.add(x.uncertain() ? new Shape(one, x) : new Shape(x, one), one);
    } else {
      linear.add(new Shape(one, one), x);
    }
    return linear;
  }

  private void add(Shape shape, Expr factor) {
    if (!factor.is(0)) {
      terms.merge(shape, factor, Expr::plus);
    }
  }

  public FactoredSum plus(FactoredSum other) {
    return sum(graph, List.of(this, other));
  }

  public FactoredSum minus(FactoredSum other) {
    return plus(other.times(-1));
  }

  public FactoredSum times(double other) {
    return times(graph.constant(other));
  }

  public FactoredSum times(Expr other) {
    return times(of(other));
  }

  public FactoredSum times(FactoredSum other) {
    FactoredSum left = other.cheapToSpread() || terms.size() < 2 ? this : whole(value());
    FactoredSum right =
        left.cheapToSpread() || other.terms.size() < 2 ? other : whole(other.value());
    FactoredSum product = new FactoredSum(graph);
    left.terms.forEach(
        (a, x) ->
            right.terms.forEach(
                (b, y) ->
                    product.add(
                        new Shape(a.byMonth.times(b.byMonth), a.byBoth.times(b.byBoth)),
                        x.times(y))));
    return product;
  }

  /** Tells whether multiplying each term of another sum by this adds no monthly work. */
  private boolean cheapToSpread() {
    return terms.size() < 2 && terms.keySet().stream().allMatch(shape -> shape.byBoth.is(1));
  }

  /** Returns the amount in each month. */
  public Expr value() {
    Expr zero = graph.constant(0);
    Map<Expr, Expr> certain = new LinkedHashMap<>();
    Map<Expr, Expr> weights = new LinkedHashMap<>();
    terms.forEach(
        (shape, factor) -> {
          Expr weight = factor.times(shape.byMonth);
          (weight.uncertain() ? weights : certain).merge(shape.byBoth, weight, Expr::plus);
        });
    certain.forEach((byBoth, weight) -> weights.merge(byBoth, weight, Expr::plus));
    Expr sum = zero;
    for (Map.Entry<Expr, Expr> term : weights.entrySet()) {
      sum = sum.plus(term.getKey().times(term.getValue()));
    }
    return sum;
  }

  /** Returns the sum over the months. */
  public Expr total(Months months) {
    Expr sum = graph.constant(0);
    for (Map.Entry<Shape, Expr> term : terms.entrySet()) {
      Shape shape = term.getKey();
      sum = sum.plus(term.getValue().times(months.total(shape.byBoth.times(shape.byMonth))));
    }
    return sum;
  }
}
