package gpurisk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import gpurisk.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** A whole gpurisk command in this JVM, from reading its flags to writing its report. */
final class Command {
  private Command() {}

  /** Returns standard output. Throws if the command fails, so that no refusal is ever timed. */
  static byte[] run(String... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status = Main.run(arguments, InputStream.nullInputStream(), out, err);
    if (status != 0) {
      throw new IllegalStateException(
          "gpurisk %s gave exit %d: %s"
              .formatted(String.join(" ", arguments), status, err.toString(UTF_8)));
    }
    return out.toByteArray();
  }
}
