package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever code the JVM runs, the JSON is the same, and nothing else is written. */
@Tag("slow")
class SameBitsTest {

  @ParameterizedTest
  @CsvSource({
    "-Dgpurisk.tier=vector, random",
    "-Dgpurisk.tier=vector, sobol",
    "-Dgpurisk.tier=fused, random",
    "-Dgpurisk.tier=fused, lhs",
    "-Dgpurisk.tier=vector -XX:UseAVX=2, sobol",
    "-Dgpurisk.tier=vector -XX:UseAVX=0, random"
  })
  void inAnotherProcess(String flags, String sampler) throws Exception {
    String[] run =
        ("run h100-cluster --trials 30001 --format json --sampler " + sampler).split(" ");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("@" + Cli.ROOT.resolve("scripts/jvm.options"), "-XX:+IgnoreUnrecognizedVMOptions"));
    command.addAll(Cli.words(flags));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(run));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(Cli.run(run).succeeded().out());
    assertThat(process.waitFor()).isZero();
  }
}
