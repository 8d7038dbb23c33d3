package gpurisk.models.ledger;

import java.util.List;

/**
 * One table of a ledger. Either all its lines have one value, or all have one in each row.
 *
 * @param note how to read it, or empty
 * @param lines those that are worked out here
 * @param shown those, with any that are brought from other statements, in order
 */
public record Statement(String title, String note, List<LedgerLine> lines, List<LedgerLine> shown) {
  public boolean hasRows() {
    return shown.getFirst().kind() != LedgerLine.Kind.ONCE;
  }
}
