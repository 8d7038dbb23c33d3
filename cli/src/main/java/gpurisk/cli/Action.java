package gpurisk.cli;

import java.io.IOException;

/** A command, with its flags filled in. */
interface Action {
  /** Does the work and returns the exit status. */
  int run(Console console) throws IOException;
}
