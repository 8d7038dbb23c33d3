package gpurisk.records.table;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Files for the readers' tests. */
public abstract class Samples {
  @TempDir protected Path folder;

  /** Writes a file in which ¶ stands for a line end. */
  protected Path file(String text) {
    try {
      return Files.writeString(folder.resolve("records.txt"), text.replace('¶', '\n'));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  protected RecordFile source(String text, String... where) {
    return new RecordFile(file(text), "records.txt", null, List.of(where), null, null, null);
  }

  /** Returns one of the public records, and skips the test where they are absent. */
  protected static Path published(String name) {
    Path file = Path.of("../../shared/data", name);
    assumeTrue(Files.exists(file));
    return file;
  }
}
