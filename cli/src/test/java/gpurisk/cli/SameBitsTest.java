package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever code the JVM runs, the JSON is the same, and nothing else is written. */
@Tag("slow")
class SameBitsTest {
  private static final String[] RUN = {
    "run", "h100-cluster", "--trials", "30001", "--format", "json"
  };

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Dgpurisk.tier=vector",
        "-Dgpurisk.tier=fused",
        "-Dgpurisk.tier=vector -XX:UseAVX=2",
        "-Dgpurisk.tier=vector -XX:UseAVX=0"
      })
  void inAnotherProcess(String flags) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("@" + Cli.ROOT.resolve("scripts/jvm.options"), "-XX:+IgnoreUnrecognizedVMOptions"));
    command.addAll(Cli.words(flags));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(RUN));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(Cli.run(RUN).succeeded().out());
    assertThat(process.waitFor()).isZero();
  }
}
