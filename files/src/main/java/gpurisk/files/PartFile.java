package gpurisk.files;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * The neighbour that a file is written into. Its writer holds a lock on it, which the system lets
 * go when the writer dies, so that others can tell a leftover from work in progress.
 */
final class PartFile implements Closeable {
  /** Containers that share a folder may have the same process id. */
  private static final String PROCESS =
      ProcessHandle.current().pid() + "-" + System.nanoTime() + "-";

  private final Path target;
  private final Path path;

  /** Unlike a channel, this stream outlives an interrupt, so cancelled work can still be saved. */
  private final FileOutputStream stream;

  PartFile(Path target) throws IOException {
    this.target = target;
    // Each save has the same name, since the JVM keeps every name that it is to delete on exit.
    path =
        target.resolveSibling(
            prefix(target) + PROCESS + Thread.currentThread().threadId() + ".part");
    path.toFile().deleteOnExit();
    stream = create(path);
  }

  /** Writes the content, and puts it in the target's place. */
  void replaceWith(AtomicFile.Content content) throws IOException {
    if (Files.exists(target)
        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
    }
    OutputStream out = new BufferedOutputStream(stream, 1 << 16);
    content.writeTo(out);
    out.flush();
    stream.getFD().sync();
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    try (stream) {
      Files.deleteIfExists(path);
    }
  }

  /** Deletes what a process that was killed while it wrote this file left behind. */
  static void deleteLeftovers(Path target) {
    File folder = target.resolveSibling("").toFile();
    String prefix = prefix(target);
    for (String name : Objects.requireNonNullElse(folder.list(), new String[0])) {
      // Closing one of this process's own would drop the lock that another of its threads holds.
      if (name.startsWith(prefix) && name.endsWith(".part") && !name.startsWith(prefix + PROCESS)) {
        deleteUnlessLocked(target.resolveSibling(name));
      }
    }
  }

  private static void deleteUnlessLocked(Path part) {
    try (FileChannel channel = FileChannel.open(part)) {
      if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
        Files.delete(part);
      }
    } catch (IOException | OverlappingFileLockException _) {
      // It is another user's, or may be in use. Leaving it does no harm.
    }
  }

  /** Until it is locked, a new file looks like a leftover, and may have to be made again. */
  private static FileOutputStream create(Path path) throws IOException {
    while (true) {
      FileOutputStream stream = new FileOutputStream(Files.createFile(path).toFile());
      lock(stream.getChannel());
      if (Files.exists(path)) {
        return stream;
      }
      stream.close();
    }
  }

  private static void lock(FileChannel channel) {
    try {
      // Another holds it only for a moment, and an interrupt would close a channel that waits.
      while (channel.tryLock() == null) {
        Thread.onSpinWait();
      }
    } catch (IOException _) {
      // On a file system without locks, nobody can take one in order to delete it either.
    }
  }

  /** Names the file too, since other machines may be writing other files in the same folder. */
  private static String prefix(Path file) {
    CRC32 name = new CRC32();
    name.update(String.valueOf(file.getFileName()).getBytes(StandardCharsets.UTF_8));
    return ".gpurisk-" + Long.toHexString(name.getValue()) + "-";
  }
}
