package gpurisk.bench.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class AotCacheTest {
  private Checkout checkout;
  private Path trainings;

  @BeforeEach
  void setUp(@TempDir Path folder) throws Exception {
    checkout = new Checkout(folder);
    checkout.jdk("home/.jdks/usual", "25.0.1");
    trainings = checkout.machine.resolve("trainings");
  }

  @Test
  void trainsOnceForEachBuildAndJdk() throws Exception {
    Path first = cacheUsed().orElseThrow();
    assertThat(cacheUsed()).contains(first);
    checkout.environment.put("JAVA_HOME", checkout.jdk("newer", "25.0.2").toString());
    Path second = cacheUsed().orElseThrow();
    checkout.write("cli/src/main/A", "b");

    assertThat(cacheUsed().orElseThrow()).isNotIn(first, second).hasContent("classes");
    assertThat(first).isNotEqualTo(second).doesNotExist();
    assertThat(trainings).content().hasLineCount(3);
  }

  @Test
  void runsWithoutACacheWhenTrainingFailsAndDoesNotTryAgain() throws Exception {
    checkout.environment.put("TRAINING_STATUS", "1");

    assertThat(cacheUsed()).isEmpty();
    assertThat(cacheUsed()).isEmpty();
    assertThat(trainings).content().hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({"GPURISK_NO_AOT,1", "GPURISK_JAVA_OPTS,-Xshare:off"})
  void neitherMakesNorUsesOneWhenToldNotTo(String variable, String value) throws Exception {
    checkout.environment.put(variable, value);
    assertThat(cacheUsed()).isEmpty();
    assertThat(trainings).doesNotExist();

    checkout.environment.remove(variable);
    assertThat(cacheUsed()).isPresent();

    checkout.environment.put(variable, value);
    assertThat(cacheUsed()).isEmpty();
  }

  private Optional<Path> cacheUsed() throws Exception {
    var result = checkout.run();
    assertThat(result.status()).isZero();
    assertThat(result.err()).isEmpty();
    return result.all("argument").stream()
        .filter(argument -> argument.startsWith("-XX:AOTCache="))
        .map(argument -> Path.of(argument.substring(argument.indexOf('=') + 1)))
        .findFirst();
  }
}
