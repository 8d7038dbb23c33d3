package gpurisk.files;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes a file whole or not at all: into a neighbour, which then takes its place. A stream can't
 * be replaced, and is added to.
 */
public final class AtomicFile {
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Refuses a file that can't be written, or whose writing would destroy something in use. */
  public static void check(Parameter parameter, Path file, List<String> inputs) {
    try {
      if (Files.isDirectory(file)) {
        throw new IOException("it is a folder");
      }
      if (Files.exists(file) && !Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      for (String input : inputs) {
        if (Destination.isFileOf(file, Path.of(input))) {
          throw new IOException("it is an input, and would be lost");
        }
      }
      Destination destination = Destination.of(file);
      destination.check();
      if (!destination.isStream()) {
        new PartFile(destination.path()).close();
        PartFile.deleteLeftovers(destination.path());
      }
    } catch (IOException e) {
      throw parameter.refuse(
          Code.UNWRITABLE_FILE, "can't write '" + file + "': " + IoCause.ofWriting(e));
    }
  }

  /** Tells whether writing to one path would replace what was written to the other. */
  public static boolean isSame(Path one, Path other) {
    try {
      Destination first = Destination.of(one);
      Destination second = Destination.of(other);
      return !(first.isStream() && second.isStream())
          && (first.equals(second) || Destination.isFileOf(one, other));
    } catch (IOException _) {
      // One of them leads nowhere, and the check of that one says why.
      return false;
    }
  }

  /** Tells whether a path leads to a pipe, a device or an open descriptor, such as /dev/stdout. */
  public static boolean isStream(Path file) throws IOException {
    return Destination.of(file).isStream();
  }

  public static void write(Path file, Content content) throws IOException {
    try {
      Destination destination = Destination.of(file);
      if (destination.isStream()) {
        try (OutputStream out = new BufferedOutputStream(destination.append(), 1 << 16)) {
          content.writeTo(out);
        }
      } else {
        try (PartFile part = new PartFile(destination.path())) {
          part.replaceWith(content);
        }
      }
    } catch (IOException e) {
      throw new IOException("can't write '" + file + "': " + IoCause.ofWriting(e), e);
    }
  }
}
