package gpurisk.engine.graph;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rewrites that change no trial's value, and hide no trial that is not a number. */
final class Identities {
  private Identities() {}

  static Optional<Expr> simplify(Op op, Expr a, Expr b, Expr c) {
    return Optional.ofNullable(
        switch (op) {
          case COPY -> a;
          case ADD -> a.is(0) ? b : b.is(0) ? a : certainLast(op, a, b);
          case SUBTRACT -> difference(a, b);
          case MULTIPLY -> a.is(1) ? b : b.is(1) ? a : certainLast(op, a, b);
          case DIVIDE -> isPowerOfTwo(b) ? a.times(1 / b.value()) : null;
          case MIN -> neverAbove(a, b) ? a : neverAbove(b, a) ? b : certainLast(op, a, b);
          case MAX -> neverAbove(a, b) ? b : neverAbove(b, a) ? a : certainLast(op, a, b);
          case ABS -> a.bounds().low() >= 0 ? a : null;
          case POWER -> b.is(1) ? a : b.is(2) ? a.times(a) : null;
          case SELECT -> select(a, b, c);
          default -> null;
        });
  }

  private static @Nullable Expr difference(Expr a, Expr b) {
    if (a.equals(b) && a.bounds().finite()) {
      return a.graph().constant(0);
    }
    return b.uncertain() ? null : a.plus(b.negated());
  }

  private static @Nullable Expr select(Expr test, Expr then, Expr otherwise) {
    if (test.bounds().maybeNaN()) {
      return null;
    }
    if (test.is(0)) {
      return otherwise;
    }
    return !test.bounds().holdsZero() || then.equals(otherwise) ? then : null;
  }

  /** Puts a scalar operand second, which is where the kernels take it. */
  private static @Nullable Expr certainLast(Op op, Expr a, Expr b) {
    return a.uncertain() ? null : a.graph().apply(op, b, a);
  }

  private static boolean neverAbove(Expr a, Expr b) {
    return a.equals(b)
        || (!a.bounds().maybeNaN()
            && !b.bounds().maybeNaN()
            && a.bounds().high() <= b.bounds().low());
  }

  private static boolean isPowerOfTwo(Expr x) {
    return x.isConstant()
        && Math.abs(Math.getExponent(x.value())) < 1000
        && x.value() == Math.scalb(1.0, Math.getExponent(x.value()));
  }
}
