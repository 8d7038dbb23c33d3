package gpurisk.files;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.regex.Pattern;

/**
 * Where a path that is to be written leads.
 *
 * @param path with its links followed, but not beyond an open descriptor: the file behind that
 *     belongs to whoever opened it
 */
record Destination(Path path) {
  private static final Pattern DESCRIPTOR =
      Pattern.compile("(/dev|/proc/\\d+(/task/\\d+)?)/fd/\\d+");
  private static final int MOST_LINKS = 40;

  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
  private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");
  private static final Path STANDARD_ERROR = Path.of("/dev/stderr");

  static Destination of(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; links < MOST_LINKS; links++) {
      Path folder = path.getParent();
      Destination found =
          new Destination(folder == null ? path : folder.toRealPath().resolve(path.getFileName()));
      if (found.isDescriptor() || !Files.isSymbolicLink(found.path)) {
        return found;
      }
      path = found.path.resolveSibling(Files.readSymbolicLink(found.path));
    }
    throw new IOException("its links go round in a circle");
  }

  /** Tells whether both paths lead to one ordinary file. */
  static boolean isFileOf(Path file, Path other) throws IOException {
    return Files.isRegularFile(file) && Files.exists(other) && Files.isSameFile(file, other);
  }

  boolean isStream() {
    return isDescriptor() || (Files.exists(path) && !Files.isRegularFile(path));
  }

  /** Refuses what the process has open for another purpose. */
  void check() throws IOException {
    // A descriptor that the caller did not open may be one of the JVM's own, on one of its files.
    if (isDescriptor()
        && !(Files.exists(path)
            && Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                .contains(PosixFilePermission.OWNER_WRITE))) {
      throw new IOException("it is not open for writing");
    }
    if (isFileOf(path, STANDARD_INPUT)) {
      throw new IOException("it is an input, on standard input, and would be lost");
    }
    if (!isStream() && isFileOf(path, STANDARD_OUTPUT)) {
      throw new IOException("standard output goes to it too, and would be lost");
    }
    if (!isStream() && isFileOf(path, STANDARD_ERROR)) {
      throw new IOException("standard error goes to it too, and would be lost");
    }
  }

  /** Opens a stream, to write after what it holds. */
  OutputStream append() throws IOException {
    // Opened afresh, a file would have two positions, and what is printed next would land on this.
    if (leadsTo(STANDARD_OUTPUT)) {
      return borrowed(FileDescriptor.out);
    }
    return leadsTo(STANDARD_ERROR)
        ? borrowed(FileDescriptor.err)
        : Files.newOutputStream(path, StandardOpenOption.APPEND);
  }

  private boolean leadsTo(Path standard) throws IOException {
    return isDescriptor() && Files.exists(standard) && Files.isSameFile(path, standard);
  }

  private boolean isDescriptor() {
    return DESCRIPTOR.matcher(path.toString()).matches();
  }

  private static OutputStream borrowed(FileDescriptor descriptor) {
    return new FileOutputStream(descriptor) {
      @Override
      public void close() {}
    };
  }
}
