package gpurisk.files;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;

/** Writes a file whole or not at all: into a neighbour, which then takes its place. */
public final class AtomicFile {
  /** Containers that share a folder may have the same process id. */
  private static final String PROCESS = ProcessHandle.current().pid() + "-" + System.nanoTime();

  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Refuses a file that can't be written, or that is one of the inputs. */
  public static void check(Parameter parameter, Path file, List<String> inputs) {
    try {
      if (Files.isDirectory(file)) {
        throw new IOException("it is a folder");
      }
      if (Files.exists(file) && !Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      for (String input : inputs) {
        if (Files.exists(file)
            && Files.exists(Path.of(input))
            && Files.isSameFile(file, Path.of(input))) {
          throw new IOException("it is an input, and would be lost");
        }
      }
      if (!isDevice(file)) {
        Files.delete(Files.createFile(neighbour(target(file))));
        deleteLeftovers(target(file));
      }
    } catch (IOException e) {
      throw parameter.refuse(
          Code.UNWRITABLE_FILE, "can't write '" + file + "': " + IoCause.ofWriting(e));
    }
  }

  /** Tells whether two paths name one file, which need not exist yet. */
  public static boolean isSame(Path one, Path other) {
    return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }

  public static void write(Path file, Content content) throws IOException {
    try {
      if (isDevice(file)) {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
          content.writeTo(out);
        }
      } else {
        replace(target(file), content);
      }
    } catch (IOException e) {
      throw new IOException("can't write '" + file + "': " + IoCause.ofWriting(e), e);
    }
  }

  private static void replace(Path target, Content content) throws IOException {
    Path partial = neighbour(target);
    partial.toFile().deleteOnExit();
    try {
      // Unlike a channel, this stream outlives an interrupt, so cancelled work can still be saved.
      try (FileOutputStream file = new FileOutputStream(Files.createFile(partial).toFile())) {
        if (Files.exists(target)
            && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
          Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
        }
        OutputStream out = new BufferedOutputStream(file, 1 << 16);
        content.writeTo(out);
        out.flush();
        file.getFD().sync();
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** A pipe or a device can't be replaced, only written to. */
  private static boolean isDevice(Path file) {
    return Files.exists(file) && !Files.isRegularFile(file);
  }

  private static Path target(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file;
  }

  /** Each save has the same name, since the JVM keeps every name that it is to delete on exit. */
  private static Path neighbour(Path file) {
    return file.resolveSibling(
        prefix(file) + PROCESS + "-" + Thread.currentThread().threadId() + ".part");
  }

  /** Names the file too, since other machines may be writing other files in the same folder. */
  private static String prefix(Path file) {
    CRC32 name = new CRC32();
    name.update(String.valueOf(file.getFileName()).getBytes(StandardCharsets.UTF_8));
    return ".gpurisk-" + Long.toHexString(name.getValue()) + "-";
  }

  /** Deletes what a process that was killed while it wrote this file left behind. */
  private static void deleteLeftovers(Path target) {
    File folder = target.toAbsolutePath().resolveSibling("").toFile();
    String prefix = prefix(target);
    for (String name : Objects.requireNonNullElse(folder.list(), new String[0])) {
      if (name.startsWith(prefix) && name.endsWith(".part")) {
        // Another user's can't be deleted, and does no harm.
        var _ = new File(folder, name).delete();
      }
    }
  }
}
