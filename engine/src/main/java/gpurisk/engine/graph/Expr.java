package gpurisk.engine.graph;

import java.util.List;

/**
 * A value in every trial, and perhaps in every month. Its graph makes each distinct expression
 * once, so two are equal only when they are the same object. A truth is 1 or 0.
 */
public final class Expr {
  private final Graph graph;
  private final Node node;
  private List<Expr> arguments;
  private final Bounds bounds;
  private final boolean uncertain;
  private final boolean monthly;
  private final boolean fedBack;

  Expr(Graph graph, Node node, List<Expr> arguments, Bounds bounds) {
    this.graph = graph;
    this.node = node;
    this.arguments = arguments;
    this.bounds = bounds;
    boolean anyMonthly = false;
    boolean anyFedBack = node instanceof Node.Forward;
    for (Expr argument : arguments) {
      anyMonthly |= argument.monthly;
      anyFedBack |= argument.fedBack;
    }
    this.fedBack = anyFedBack;
    this.uncertain = !(node instanceof Node.Constant || node instanceof Node.Series);
    this.monthly =
        node instanceof Node.Series
            || node instanceof Node.Scan
            || node instanceof Node.Delay
            || node instanceof Node.Forward
            || (node instanceof Node.Call call && call.routine().monthly())
            || (anyMonthly && !(node instanceof Node.At));
  }

  public Graph graph() {
    return graph;
  }

  public Node node() {
    return node;
  }

  public List<Expr> arguments() {
    return arguments;
  }

  public Expr argument(int index) {
    return arguments.get(index);
  }

  public Bounds bounds() {
    return bounds;
  }

  /** Tells whether it varies from trial to trial. */
  public boolean uncertain() {
    return uncertain;
  }

  /** Tells whether it varies from month to month. */
  public boolean monthly() {
    return monthly;
  }

  /** Tells whether it takes in a forward reference, so that the graph under it may have cycles. */
  public boolean fedBack() {
    return fedBack;
  }

  /** Tells whether its argument may in turn depend on it, a month later. */
  boolean closesLoop() {
    return fedBack && node instanceof Node.Delay;
  }

  /**
   * Gives a {@linkplain Graph#forward forward reference} its definition. Before anything is run,
   * each cycle that this makes must pass through a {@link Node.Delay}, and through no {@link
   * Node.At}.
   */
  public void define(Expr definition) {
    if (!(node instanceof Node.Forward) || !arguments.isEmpty()) {
      throw new IllegalStateException("not an open forward reference: " + node);
    }
    arguments = List.of(definition);
  }

  public boolean isConstant() {
    return node instanceof Node.Constant;
  }

  public boolean is(double value) {
    return node instanceof Node.Constant constant && constant.value() == value;
  }

  public boolean is(Op op) {
    return node instanceof Node.Apply apply && apply.op() == op;
  }

  /** Returns a constant's value. */
  public double value() {
    return ((Node.Constant) node).value();
  }

  /** Returns the value in a month of an expression that is not uncertain. */
  public double valueIn(int month) {
    return node instanceof Node.Series series ? series.at(month) : value();
  }

  public Expr plus(Expr other) {
    return graph.apply(Op.ADD, this, other);
  }

  public Expr plus(double other) {
    return plus(graph.constant(other));
  }

  public Expr minus(Expr other) {
    return graph.apply(Op.SUBTRACT, this, other);
  }

  public Expr minus(double other) {
    return minus(graph.constant(other));
  }

  /** Returns {@code other - this}. */
  public Expr subtractedFrom(double other) {
    return graph.constant(other).minus(this);
  }

  public Expr negated() {
    return subtractedFrom(0);
  }

  public Expr times(Expr other) {
    return graph.apply(Op.MULTIPLY, this, other);
  }

  public Expr times(double other) {
    return times(graph.constant(other));
  }

  public Expr dividedBy(Expr other) {
    return graph.apply(Op.DIVIDE, this, other);
  }

  public Expr dividedBy(double other) {
    return dividedBy(graph.constant(other));
  }

  public Expr reciprocal() {
    return graph.constant(1).dividedBy(this);
  }

  public Expr min(Expr other) {
    return graph.apply(Op.MIN, this, other);
  }

  public Expr min(double other) {
    return min(graph.constant(other));
  }

  public Expr max(Expr other) {
    return graph.apply(Op.MAX, this, other);
  }

  public Expr max(double other) {
    return max(graph.constant(other));
  }

  public Expr clamp(double low, double high) {
    return max(low).min(high);
  }

  public Expr exp() {
    return then(Op.EXP);
  }

  public Expr ln() {
    return then(Op.LN);
  }

  /** Applies an operation of one argument. */
  public Expr then(Op op) {
    return graph.apply(op, this);
  }

  public Expr below(Expr other) {
    return graph.apply(Op.LESS, this, other);
  }

  public Expr below(double other) {
    return below(graph.constant(other));
  }

  public Expr above(double other) {
    return graph.constant(other).below(this);
  }

  public Expr atMost(Expr other) {
    return graph.apply(Op.AT_MOST, this, other);
  }

  public Expr equalTo(Expr other) {
    return graph.apply(Op.EQUAL, this, other);
  }

  public Expr equalTo(double other) {
    return equalTo(graph.constant(other));
  }

  /** Returns {@code then} where this is true, and {@code otherwise} where it is 0. */
  public Expr select(Expr then, Expr otherwise) {
    return graph.apply(Op.SELECT, this, then, otherwise);
  }

  /** Returns the value in one month, from 1. */
  public Expr at(int month) {
    return graph.make(new Node.At(month), List.of(this));
  }
}
