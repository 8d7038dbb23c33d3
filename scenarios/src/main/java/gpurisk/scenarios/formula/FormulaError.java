package gpurisk.scenarios.formula;

/** A mistake at some offset in a formula. */
public final class FormulaError extends RuntimeException {
  private final int offset;
  private final String reason;

  public FormulaError(int offset, String reason) {
    super(reason, null, false, false);
    this.offset = offset;
    this.reason = reason;
  }

  public int offset() {
    return offset;
  }

  public String reason() {
    return reason;
  }
}
