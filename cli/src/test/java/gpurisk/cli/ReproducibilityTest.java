package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither the threads nor the locale changes a byte of any report. */
class ReproducibilityTest {
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sensitivity h100-cluster",
        "compare lease-512 --all-cases",
        "breakeven h100-server --vary utilization",
        "ledger h100-server --at p10",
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

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void theLocaleChangesNothing(String tag) {
    String command = "run h100-cluster --trials 2048 --set DISCOUNT_RATE=9% --format ";
    List<String> formats = List.of("text", "json", "csv", "markdown");
    List<Answer> before =
        formats.stream().map(f -> Cli.given("", command + f).succeeded()).toList();
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(formats.stream().map(f -> Cli.given("", command + f))).isEqualTo(before);
    } finally {
      Locale.setDefault(usual);
    }
  }
}
