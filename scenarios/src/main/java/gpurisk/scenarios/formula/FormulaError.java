package gpurisk.scenarios.formula;

import gpurisk.problems.Code;

/** A mistake at some offset in a formula. */
public final class FormulaError extends RuntimeException {
  private final Code code;
  private final int offset;
  private final String reason;

  public FormulaError(Code code, int offset, String reason) {
    super(reason, null, false, false);
    this.code = code;
    this.offset = offset;
    this.reason = reason;
  }

  public Code code() {
    return code;
  }

  public int offset() {
    return offset;
  }

  public String reason() {
    return reason;
  }
}
