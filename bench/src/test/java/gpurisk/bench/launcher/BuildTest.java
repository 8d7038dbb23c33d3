package gpurisk.bench.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.bench.launcher.Checkout.Result;
import gpurisk.bench.launcher.Checkout.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
@Tag("slow")
class BuildTest {
  private Checkout checkout;
  private Path hold;

  @BeforeEach
  void setUp(@TempDir Path folder) throws Exception {
    checkout = new Checkout(folder);
    checkout.jdk("home/.jdks/usual", "25");
    hold = checkout.machine.resolve("hold");
  }

  @Test
  void buildsSilentlyAndLeavesStandardInputToTheProgram() throws Exception {
    Result result = checkout.run();

    assertThat(result.get("input")).isEqualTo("piped");
    assertThat(result.out()).doesNotContain("chatter");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void rebuildsWhenASourceIsChangedAddedOrDeleted() throws Exception {
    assertThat(checkout.run().get("jar")).isEqualTo("a");
    checkout.write("cli/src/main/A", "b");
    Files.setLastModifiedTime(checkout.root.resolve("cli/src/main/A"), FileTime.fromMillis(0));
    assertThat(checkout.run().get("jar")).isEqualTo("b");
    checkout.write("cli/src/main/C", "c");
    assertThat(checkout.run().get("jar")).isEqualTo("bc");
    Files.delete(checkout.root.resolve("cli/src/main/A"));
    assertThat(checkout.run().get("jar")).isEqualTo("c");
  }

  @Test
  void rebuildsWhenAPomOrTheJarComesOrGoes() throws Exception {
    checkout.run();
    checkout.write("engine/pom.xml", "new");
    checkout.run();
    Files.delete(checkout.root.resolve("engine/pom.xml"));
    Files.delete(jar(checkout.run()));

    assertThat(checkout.run().get("jar")).isEqualTo("a");
    assertThat(checkout.builds()).hasSize(4);
  }

  @Test
  void ignoresTestsOtherBuildsAndNewTimesAndThenNeedsNoMaven() throws Exception {
    checkout.run();
    Files.delete(checkout.machine.resolve("bin/mvn"));
    checkout.write("cli/src/test/T", "test");
    checkout.write("cli/target/gpurisk.jar", "another build");
    checkout.write("cli/src/main/.A.swp", "an editor's");
    checkout.write("cli/src/main/A", "a");

    assertThat(checkout.run().get("jar")).isEqualTo("a");
  }

  @Test
  void leavesTheOldJarToThoseWhoRunIt() throws Exception {
    Path old = jar(checkout.run());
    Files.setLastModifiedTime(old.getParent(), FileTime.fromMillis(0));
    checkout.write("cli/src/main/A", "b");

    assertThat(jar(checkout.run())).hasContent("b");
    assertThat(old).hasContent("a");

    Files.setLastModifiedTime(old.getParent(), FileTime.fromMillis(0));
    checkout.write("cli/src/main/A", "c");
    checkout.run();
    assertThat(old).doesNotExist();
  }

  @Test
  void reportsAFailedBuildAndDoesNotRunTheOldJar() throws Exception {
    checkout.run();
    checkout.write("cli/src/main/A", "broken");

    Result result = checkout.run();

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("[ERROR] " + checkout.root.resolve("cli/src/main/A"));
  }

  @Test
  void startsAtOnceShareOneBuild() throws Exception {
    List<Running> starts = List.of(startHeldBuild(), start(), start());
    Thread.sleep(300);
    Files.delete(hold);

    for (Running start : starts) {
      assertThat(start.finish().get("jar")).isEqualTo("a");
    }
    assertThat(checkout.builds()).hasSize(1);
  }

  @Test
  void aKilledBuildDoesNotBlockTheNext() throws Exception {
    Process killed = startHeldBuild().process();
    List<ProcessHandle> orphans = killed.descendants().toList();
    killed.destroyForcibly().waitFor();
    orphans.forEach(ProcessHandle::destroyForcibly);
    Files.delete(hold);

    assertThat(checkout.run().get("jar")).isEqualTo("a");
  }

  @Test
  void aTerminatedBuildStopsMavenAndLeavesNothing() throws Exception {
    Running running = startHeldBuild();
    List<ProcessHandle> maven = running.process().children().toList();
    running.process().destroy();

    assertThat(running.finish().status()).isEqualTo(143);
    assertThat(maven).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    assertThat(checkout.root.resolve(".build")).isEmptyDirectory();
  }

  private Running start() throws Exception {
    return checkout.start(checkout.root.resolve("gpurisk"));
  }

  private Running startHeldBuild() throws Exception {
    Files.createFile(hold);
    Running running = start();
    while (checkout.builds().isEmpty()) {
      assertThat(running.process().isAlive()).as("the launcher is running").isTrue();
      Thread.sleep(10);
    }
    return running;
  }

  private static Path jar(Result result) {
    List<String> arguments = result.all("argument");
    return Path.of(arguments.get(arguments.indexOf("-cp") + 1));
  }
}
