package gpurisk.bench.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class DiscoveryTest {
  private Checkout checkout;

  @BeforeEach
  void setUp(@TempDir Path folder) throws Exception {
    checkout = new Checkout(folder);
  }

  @Test
  void prefersItsOwnVariableThenJavaHomeThenThePathThenTheUsualFolders() throws Exception {
    checkout.jdk("home/.jdks/usual", "25.0.1");
    assertThat(checkout.run().get("jdk")).isEqualTo("usual");

    checkout.jdk("on path", "26-ea");
    Files.createSymbolicLink(checkout.machine.resolve("bin/java"), Path.of("../on path/bin/java"));
    assertThat(checkout.run().get("jdk")).isEqualTo("on path");

    checkout.environment.put("JAVA_HOME", checkout.jdk("java home", "25").toString());
    assertThat(checkout.run().get("jdk")).isEqualTo("java home");

    checkout.environment.put("GPURISK_JAVA_HOME", checkout.jdk("own", "25").toString());
    assertThat(checkout.run().get("jdk")).isEqualTo("own");
  }

  @Test
  void passesOverOldJdksAndRuntimesThatCannotBuild() throws Exception {
    checkout.environment.put("JAVA_HOME", checkout.jdk("eight", "1.8.0_452").toString());
    Path old = checkout.jdk("home/.jdks/a-17", "17.0.25");
    Files.createSymbolicLink(checkout.machine.resolve("bin/java"), old.resolve("bin/java"));
    Files.delete(checkout.jdk("home/.jdks/b-runtime", "25").resolve("bin/javac"));
    checkout.jdk("home/.sdkman/candidates/java/new", "25");

    assertThat(checkout.run().get("jdk")).isEqualTo("new");
    assertThat(checkout.builds()).singleElement().asString().startsWith("new ");
  }

  @Test
  void refusesAWrongSettingThoughAnotherJdkWouldDo() throws Exception {
    checkout.jdk("home/.jdks/usual", "25");
    checkout.environment.put("GPURISK_JAVA_HOME", checkout.jdk("old", "21").toString());

    var result = checkout.run();

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("GPURISK_JAVA_HOME", "not a JDK 25");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gpurisk", "test"})
  void saysHowToGetWhatIsMissing(String name) throws Exception {
    Files.delete(checkout.machine.resolve("bin/mvn"));
    var noJdk = checkout.start(checkout.root.resolve(name)).finish();
    checkout.jdk("home/.jdks/usual", "25");
    var noMaven = checkout.start(checkout.root.resolve(name)).finish();

    assertThat(noJdk.err()).contains("no JDK 25", "apt install", "brew install");
    assertThat(noMaven.err()).contains("no Maven", "apt install", "brew install");
    assertThat(noJdk.status()).isEqualTo(noMaven.status()).isEqualTo(1);
    assertThat(noJdk.out() + noMaven.out()).isEmpty();
  }

  @Test
  void becomesTheJvmThroughLinksWithArgumentsAndFlagsIntact() throws Exception {
    checkout.jdk("home/.jdks/usual", "25");
    Files.createSymbolicLink(checkout.machine.resolve("first"), Path.of("my checkout/gpurisk"));
    Path link = Files.createSymbolicLink(checkout.machine.resolve("bin/g"), Path.of("../first"));
    checkout.environment.put("GPURISK_JAVA_OPTS", "-Xmx256m  *");
    checkout.environment.put("JAVA_STATUS", "3");

    var running = checkout.start(link, "a b", "", "*");
    var result = running.finish();

    assertThat(result.get("pid")).isEqualTo(Long.toString(running.process().pid()));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.all("argument"))
        .containsSequence("-Xmx256m", "*", "-cp")
        .endsWith("gpurisk.cli.Main", "a b", "", "*")
        .noneMatch(argument -> argument.contains("terminal"));
  }

  @Test
  void testsWithTheSameJdk() throws Exception {
    checkout.jdk("home/.jdks/usual", "25");

    assertThat(checkout.start(checkout.root.resolve("test"), "-Pstrict").finish().status())
        .isZero();
    assertThat(checkout.builds()).containsExactly("usual -B -ntp verify -Pstrict");
  }
}
