package gpurisk.models.ledger;

import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Unit;

/**
 * What one line of a ledger is called, and what it measures.
 *
 * @param key its name in JSON, which a release fixes for good
 * @param label what reports call it, or for a user's line item, that item's path
 * @param item whether it is a user's line item
 */
public record LedgerLine(String key, String label, boolean item, Unit unit, Kind kind)
    implements Calculation {
  public enum Kind {
    /** A value in each row, which add up to a total. */
    FLOW,
    /** A value in each row that has no total, such as a balance or a price. */
    LEVEL,
    /** One value for the whole ledger. */
    ONCE
  }

  public static LedgerLine flow(String key, String label, Unit unit) {
    return new LedgerLine(key, label, false, unit, Kind.FLOW);
  }

  public static LedgerLine money(String key, String label) {
    return flow(key, label, Unit.MONEY);
  }

  public static LedgerLine level(String key, String label, Unit unit) {
    return new LedgerLine(key, label, false, unit, Kind.LEVEL);
  }

  public static LedgerLine once(String key, String label, Unit unit) {
    return new LedgerLine(key, label, false, unit, Kind.ONCE);
  }

  public static LedgerLine of(OutputSpec output) {
    return once(output.name(), output.label(), output.unit());
  }

  /** Returns the money of a user's line item, such as {@code capex.servers}. */
  public static LedgerLine item(String path, Kind kind) {
    return new LedgerLine(path, path, true, Unit.MONEY, kind);
  }

  /** Returns another amount of the same item, such as {@code depreciation.servers}. */
  public LedgerLine under(String section) {
    return new LedgerLine(section + key.substring(key.indexOf('.')), label, item, unit, kind);
  }

  public Calculation total() {
    return new Total(this);
  }

  public Calculation highest() {
    return new Highest(this);
  }
}
