package gpurisk.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeTheOldFile() throws IOException {
    file = Files.writeString(folder.resolve("result"), "old");
  }

  @Test
  void theOldFileStandsUntilTheNewOneIsWhole() throws IOException {
    AtomicFile.write(
        file,
        out -> {
          out.write("new".getBytes(UTF_8));
          out.flush();
          assertThat(file).hasContent("old");
        });
    assertThat(file).hasContent("new");
    assertThat(files()).containsExactly(file);
  }

  @Test
  void aFailureLosesNothingAndLeavesNothing() throws IOException {
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[1 << 17]);
          throw new IOException("the disk is full");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(file.toString(), "the disk is full");
    assertThat(file).hasContent("old");
    assertThat(files()).containsExactly(file);
  }

  @Test
  void aLinkAndThePermissionsAreKept() throws IOException {
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(file, permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFile.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }

  @Test
  void aLinkToAFileThatIsNotYetThereIsKept() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new"));
    AtomicFile.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("new")).hasContent("x");
  }

  @Test
  void aCancelledThreadCanStillSave() throws IOException {
    Thread.currentThread().interrupt();
    try {
      AtomicFile.write(file, out -> out.write('x'));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(file).hasContent("x");
  }

  @Test
  void whatCannotBeWrittenIsRefusedBeforehand() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    Map.of(
            folder,
            "it is a folder",
            link,
            "it is an input",
            folder.resolve("none/result"),
            "its folder does not exist")
        .forEach(
            (path, cause) -> {
              BadInput refusal =
                  catchThrowableOfType(
                      BadInput.class,
                      () -> AtomicFile.check(Parameter.OUT, path, List.of(file.toString())));
              assertThat(refusal).hasMessageContainingAll("--out", path.toString(), cause);
              assertThat(refusal.problems().getFirst().code()).isEqualTo(Code.UNWRITABLE_FILE);
            });
  }

  @Test
  void aCheckClearsWhatAKilledWriterLeftOfThatFileAlone() throws IOException {
    List<Path> seen = new ArrayList<>();
    AtomicFile.write(file, _ -> seen.addAll(files()));
    seen.remove(file);
    // A killed process leaves the same name, but for its own id.
    String name = seen.getFirst().getFileName().toString().replaceFirst("(-\\w+-)", "$10");
    Path leftover = Files.createFile(folder.resolve(name));
    AtomicFile.check(Parameter.OUT, folder.resolve("other"), List.of());
    assertThat(files()).containsExactlyInAnyOrder(file, leftover);
    AtomicFile.check(Parameter.OUT, file, List.of());
    assertThat(files()).containsExactly(file);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
