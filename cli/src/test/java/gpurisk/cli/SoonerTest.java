package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to an answer in less time: Sobol's points, and fewer outputs. */
class SoonerTest {
  private static final String RUN = "run h100-cluster --trials 9000 --format json ";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"random", "lhs", "sobol", "plain-sobol"})
  void threadsAndShardsGiveTheSameBytes(String sampler) throws IOException {
    Batch batch = new Batch(folder);
    for (String only : List.of("", " --only npv")) {
      String run = "run h100-cluster --trials 9000 --sampler " + sampler + only;
      String alone = batch.run(run + " --threads 1 --format json").succeeded().out();
      assertThat(batch.run(run + " --threads 3 --format json").out()).isEqualTo(alone);
      assertThat(batch.merge(batch.shards(run, 3), "--format json").out()).isEqualTo(alone);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "sobol"})
  void chosenOutputsAreThoseOfTheWholeRun(String sampler) {
    Answer whole = run(RUN + "--sampler " + sampler);
    Answer some = run(RUN + "--only tco,payback_month --sampler " + sampler);
    assertThat(some.json("outputs").propertyNames()).containsExactly("tco", "payback_month");
    for (String path : List.of("outputs.tco", "outputs.payback_month", "payback")) {
      assertThat(some.json(path)).isEqualTo(whole.json(path));
    }
    assertThat(some.json().propertyNames()).doesNotContain("checkpoint");
  }

  @Test
  void aRunOfSomeOutputsSaysNothingOfTheOthers() {
    assertThat(run("run h100-cluster --trials 2000 --only tco").out().replace('\n', ' '))
        .contains("limited to tco.")
        .doesNotContain("pays back", "renting");
    run(RUN + "--only tcoo").refused("--only", "did you mean tco?");
    run(RUN + "--only tco --full").refused("--only", "--full");
  }

  @Test
  void shardsOfOtherOutputsDoNotMerge() {
    Batch batch = new Batch(folder);
    batch.run("run h100-cluster --trials 4096 --only tco --shard 1/2 --out @1.shard").succeeded();
    batch.run("run h100-cluster --trials 4096 --only npv --shard 2/2 --out @2.shard").succeeded();
    batch.run("merge @1.shard @2.shard").refused("2.shard");
  }

  @Test
  void aLongRunSaysHowManySobolTrialsWouldDo() {
    String scenario = "{model: custom, outputs: {y: 'normal(0, 1) + normal(0, 2)'}}";
    Answer slow = Cli.given(scenario, "run - --trials 10M --format json").succeeded();
    Matcher hint =
        Pattern.compile("hint: --sampler sobol .* about ([0-9,]+) trials").matcher(slow.err());
    assertThat(hint.find()).as(slow.err()).isTrue();
    Answer quick =
        Cli.given(
            scenario,
            "run - --sampler sobol --format json --trials " + hint.group(1).replace(",", ""));
    assertThat(quick.number("run.trials")).isLessThan(1e6);
    assertThat(quick.number("outputs.y.error.p90")).isLessThan(slow.number("outputs.y.error.p90"));
    assertThat(Cli.given(scenario, "run - --trials 1M").err()).isEmpty();
    assertThat(Cli.given(scenario, "run - --trials 10M --quiet").err()).isEmpty();
  }

  private static Answer run(String line) {
    return Cli.given("", line);
  }
}
