package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecisionThreadsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sensitivity h100-cluster",
        "compare lease-512 --all-cases",
        "breakeven h100-server --vary utilization",
        "run h100-server --all-cases"
      })
  void everyFormatIsTheSameOnAnyThreadCount(String command, @TempDir Path folder) {
    String[] formats = {"txt", "json", "csv", "md", "html", "xlsx"};
    for (int threads : new int[] {1, 3}) {
      StringBuilder line = new StringBuilder(command + " --trials 5000 --threads " + threads);
      for (String format : formats) {
        line.append(" --out '").append(folder.resolve(threads + "." + format)).append("'");
      }
      Cli.given("", line.toString()).succeeded();
    }
    for (String format : formats) {
      assertThat(folder.resolve("1." + format))
          .isNotEmptyFile()
          .hasSameBinaryContentAs(folder.resolve("3." + format));
    }
  }
}
