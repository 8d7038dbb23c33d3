package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** -Dkills=50 gives each of the two kill tests fifty. */
class StateTest {
  private static final int KILLS = Integer.getInteger("kills", 4);

  @TempDir Path folder;
  private Batch batch;

  @BeforeEach
  void writeScenario() throws IOException {
    batch = new Batch(folder);
    batch.write("a.yaml", Batch.AWKWARD);
  }

  /**
   * Most kills come soon after a save, and so amid trials or the next save. The rest come at any
   * time from the start. Work that gets to its end is checked and begun again.
   */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {"run @a.yaml --trials 2M", "sweep @a.yaml --trials 200k --vary scale=1..2:10"})
  void killsAtRandomMomentsLoseNothing(String command) throws Exception {
    String unbroken = batch.run(command + " --format json").succeeded().out();
    String line = command + " --state @state --out @r.json --quiet --threads 2";
    Path result = folder.resolve("r.json");
    Random random = new Random(8);
    for (int kills = 0; kills < KILLS; ) {
      byte[] before = state();
      Process process = batch.process("-Dgpurisk.save.millis=10", line).start();
      boolean early = random.nextInt(4) == 0;
      while (!early && process.isAlive() && Arrays.equals(before, state())) {
        Thread.sleep(5);
      }
      Thread.sleep(random.nextInt(early ? 900 : 200));
      boolean gently = kills % 2 == 0;
      var _ = gently ? process.toHandle().destroy() : process.toHandle().destroyForcibly();
      int status = process.waitFor();
      String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
      assertThat(status).as(err).isIn(0, gently ? 143 : 137);
      // The second line is the JVM's own, when the signal comes while it is starting.
      assertThat(err)
          .matches("((stopped; the same command picks up|Runtime.exit.143. logging).*\n)?");
      kills += status == 0 ? 0 : 1;
      if (Files.exists(result)) {
        assertThat(result).hasContent(unbroken);
        Files.delete(result);
        Files.delete(folder.resolve("state"));
      }
    }
    batch.run(line).succeeded();
    assertThat(Files.readString(result)).isEqualTo(unbroken);
    assertThat(batch.files()).containsExactly("a.yaml", "r.json", "state");
  }

  @Test
  void aStateChangesNoReportAndServesOneRunAlone() {
    String line = "run @a.yaml --trials 5000";
    assertThat(batch.run(line + " --state @state").succeeded()).isEqualTo(batch.run(line));
    batch.run(line + " --state @state --shard 2/3 --out @2.shard").refused("shard 1/1, not 2/3");
  }

  private byte[] state() throws IOException {
    return Files.exists(folder.resolve("state")) ? batch.bytes("state") : new byte[0];
  }
}
