package gpurisk.cli;

import gpurisk.api.Problem;
import gpurisk.api.RemoteRunner;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What a command runs in: the standard streams, and perhaps other machines for its trials.
 *
 * @param colour whether standard output may be coloured
 * @param watched whether standard error is a terminal
 * @param json whether errors and warnings are for a program
 */
record Console(
    InputStream in,
    OutputStream out,
    PrintStream err,
    boolean colour,
    boolean watched,
    boolean json,
    @Nullable RemoteRunner remote) {
  /** Returns a console on which nothing but lines of JSON goes to standard error. */
  Console withJsonErrors() {
    return new Console(in, out, err, colour, false, true, remote);
  }

  void print(String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
    out.flush();
  }

  void error(Notice notice) {
    error("error: ", notice);
  }

  /** Writes an error that people see under other words. */
  void error(String prefix, Notice notice) {
    tell(json ? notice.json("error") : prefix + notice.text());
  }

  void warn(Problem warning) {
    tell(json ? Notice.of(warning).json("warning") : "warning: " + warning);
  }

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
