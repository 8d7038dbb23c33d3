package gpurisk.records.table;

import java.io.IOException;

/**
 * Watches a sheet's XML go by for a cell whose column has over three letters. No workbook has one,
 * and the library would fill the heap with the empty cells before it.
 */
final class CellAddressCheck {
  /** The last four bytes of an address attribute's opening, {@code r="} after a space. */
  private static final int OPENING = ' ' << 24 | 'r' << 16 | '=' << 8 | '"';

  private int recent;
  private boolean inTag;

  /** The letters so far of the address in hand, or -1 outside one. */
  private int letters = -1;

  void check(byte[] bytes, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      int c = bytes[i] & 0xff;
      recent = recent << 8 | c;
      inTag = c == '<' || (inTag && c != '>');
      if (inTag && recent == OPENING) {
        letters = 0;
      } else if (letters >= 0 && c != '$') {
        letters = Character.isLetter(c) ? letters + 1 : -1;
      }
      if (letters > 3) {
        throw new IOException(Workbook.DAMAGED);
      }
    }
  }
}
