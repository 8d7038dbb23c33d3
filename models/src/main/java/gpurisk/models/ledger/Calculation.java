package gpurisk.models.ledger;

import java.util.List;

/**
 * How a line follows from earlier ones, in steps that a spreadsheet has too. Within a row, a line
 * stands for its value in that row, or for its only value.
 */
public sealed interface Calculation
    permits LedgerLine,
        Calculation.Constant,
        Calculation.Binary,
        Calculation.Sum,
        Calculation.RunningSum,
        Calculation.Total,
        Calculation.Highest {
  enum Operator {
    PLUS,
    MINUS,
    TIMES,
    OVER,
    POWER,
    MAX,
    /** 1 if the two are equal, and otherwise 0. */
    EQUAL
  }

  record Constant(double value) implements Calculation {}

  record Binary(Operator operator, Calculation left, Calculation right) implements Calculation {}

  /** Adds lines. The sum of none is 0. */
  record Sum(List<LedgerLine> lines) implements Calculation {}

  /** Adds to the line's own value in the row before. It must be the line's whole calculation. */
  record RunningSum(Calculation added) implements Calculation {}

  /** Adds a line's rows. */
  record Total(LedgerLine line) implements Calculation {}

  /** The highest of a line's rows, or 0 if there are none. */
  record Highest(LedgerLine line) implements Calculation {}

  static Calculation of(double value) {
    return new Constant(value);
  }

  static Calculation sum(List<LedgerLine> lines) {
    return new Sum(List.copyOf(lines));
  }

  default Calculation plus(Calculation other) {
    return new Binary(Operator.PLUS, this, other);
  }

  default Calculation minus(Calculation other) {
    return new Binary(Operator.MINUS, this, other);
  }

  default Calculation times(Calculation other) {
    return new Binary(Operator.TIMES, this, other);
  }

  default Calculation over(Calculation other) {
    return new Binary(Operator.OVER, this, other);
  }

  default Calculation toThe(Calculation other) {
    return new Binary(Operator.POWER, this, other);
  }

  default Calculation max(Calculation other) {
    return new Binary(Operator.MAX, this, other);
  }

  default Calculation equalTo(Calculation other) {
    return new Binary(Operator.EQUAL, this, other);
  }

  default Calculation soFar() {
    return new RunningSum(this);
  }
}
