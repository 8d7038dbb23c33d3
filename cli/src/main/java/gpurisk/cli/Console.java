package gpurisk.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The standard streams.
 *
 * @param colour whether standard output may be coloured
 * @param watched whether standard error is a terminal
 */
record Console(InputStream in, OutputStream out, PrintStream err, boolean colour, boolean watched) {
  /** Writes a line to standard error. Users' text in it can't move the cursor or set colours. */
  void tell(String message) {
    StringBuilder safe = new StringBuilder();
    message
        .codePoints()
        .forEach(c -> safe.appendCodePoint(c != '\n' && Character.isISOControl(c) ? ' ' : c));
    err.print(safe.append('\n'));
    err.flush();
  }
}
