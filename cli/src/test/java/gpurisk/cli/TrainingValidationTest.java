package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Computes our column of the table that sets the training model beside published figures. */
class TrainingValidationTest {
  private static final String ARTICLE =
      "--gpus 2048 --price-per-gpu-hour 3.10 --size-gb 700 --write-price-per-gb 0.02 ";
  private static final String ROLLBACKS = "--rollback-probability-per-day ";
  private static final String BASE_RUN =
      "train-70b --set training.compute_days=30 --set training.price_per_gpu_hour=3.10 ";

  private final List<String> ours = new ArrayList<>();

  @Test
  void theManualsTableIsWhatWeCompute() throws IOException {
    daly();
    llama();
    article();
    List<String> printed =
        Files.readAllLines(Cli.ROOT.resolve("docs/training.md")).stream()
            .dropWhile(line -> !line.equals("## Validation"))
            .filter(line -> line.startsWith("|"))
            .skip(2)
            .map(line -> line.split("\\|", -1)[3].strip())
            .toList();
    assertThat(printed).isEqualTo(ours);
  }

  private void daly() {
    for (String hours : List.of("24", "6", "0.25")) {
      Answer answer = advice("--stall-seconds 300 --restart-minutes 10 --job-mtbf-hours " + hours);
      add(
          "%.3f min (his formula: %.3f)",
          answer.number("checkpoint.recommended_minutes"),
          answer.number("checkpoint.daly_minutes"));
    }
  }

  private void llama() {
    Answer run = run("llama3-405b");
    double perDay = run.number("outputs.failures.mean") / run.number("outputs.wall_days.mean");
    add("%.0f", 54 * perDay);
    add("%.1f%%", 100 * run.number("outputs.goodput.mean"));
    add("%.1fM", run.number("outputs.gpu_hours.mean") / 1e6);
  }

  private void article() {
    String flawless =
        BASE_RUN + "--set reliability=null --set checkpoint.write_gb_per_second=1e15 ";
    Answer run = run(flawless + "--set pue=1.15");
    add("$%,.0f", run.number("outputs.compute_cost.mean"));
    add("$%,.0f", run.number("outputs.checkpoint_cost.mean"));
    add("$%,.0f", run.number("outputs.power_within_rent.mean"));
    add("$%.2fM", run(BASE_RUN).number("outputs.compute_cost.mean") / 1e6);
    String tokens =
        "--set training.compute_days=null --set training.tokens=15T --set training.parameters=70B"
            + " --set training.peak_tflops=989 --set training.mfu=100%";
    add("%.1f days", run(flawless + tokens).number("outputs.wall_days.mean"));
    add("%.2f h", hours(ROLLBACKS + "2.5% --stall-seconds 0"));
    add(
        "%.1f to %.1f h",
        hours(ROLLBACKS + "3% --stall-seconds 14"), hours(ROLLBACKS + "2% --stall-seconds 14"));
    add("%.2f h", hours(ROLLBACKS + "2.5% --stall-seconds 70 --gpu-mtbf-hours 50677"));
  }

  private static double hours(String flags) {
    return advice(ARTICLE + flags).number("checkpoint.recommended_minutes") / 60;
  }

  private static Answer advice(String flags) {
    return Cli.given("", "checkpoint --format json " + flags).succeeded();
  }

  private static Answer run(String arguments) {
    return Cli.given("", "run --trials 100k --format json " + arguments).succeeded();
  }

  private void add(String format, double... figures) {
    ours.add(String.format(Locale.ROOT, format, Arrays.stream(figures).boxed().toArray()));
  }
}
