package gpurisk.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/**
 * Sends one runner so many rounds of so many requests, from four threads, and prints the bytes in
 * use after each round. No two requests are alike, so a cache with no limit would show.
 */
final class RequestLoad {
  private RequestLoad() {}

  public static void main(String[] args) throws ExecutionException, InterruptedException {
    int perRound = Integer.parseInt(args[1]);
    try (Runner runner = Runner.create();
        ExecutorService callers = Executors.newFixedThreadPool(4)) {
      for (int round = 0; round < Integer.parseInt(args[0]); round++) {
        List<Future<?>> calls = new ArrayList<>();
        for (int i = 0; i < perRound; i++) {
          int number = round * perRound + i;
          calls.add(callers.submit(() -> ask(runner, number)));
        }
        for (Future<?> call : calls) {
          call.get();
        }
        calls.clear();
        System.gc();
        System.out.println(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
      }
    }
  }

  private static Answer ask(Runner runner, int number) throws IOException {
    Random random = new Random(number);
    Answer answer = runner.run(request(number, random));
    answer.write(any(random, Format.values()), OutputStream.nullOutputStream());
    return answer;
  }

  private static Request<? extends Answer> request(int number, Random random) {
    Simulation custom = simulation(custom(number, random), random);
    return switch (number % 50) {
      case 0 ->
          RunRequest.of(
              simulation(
                  Scenario.bundled("h100-cluster")
                      .with("horizon_months", 24 + random.nextInt(37))
                      .with("discount_rate", random.nextDouble(0.2)),
                  random));
      case 1 ->
          CompareRequest.of(
              simulation(
                  Scenario.bundled("h100-server").with("discount_rate", random.nextDouble(0.2)),
                  random));
      case 2 ->
          RunRequest.of(
              simulation(
                  Scenario.bundled("train-70b").with("training.gpus", 512 + 8 * random.nextInt(99)),
                  random));
      case 3, 4, 5, 6 ->
          CheckpointRequest.of(simulation(Scenario.blankJob(), random))
              .with("job-mtbf-hours", "lognormal(p10=9, p90=%d)".formatted(10 + number))
              .with("stall-seconds", "30");
      case 7, 8, 9, 10 -> FitRequest.of(FitRequest.Kind.VALUES, "-", values(random));
      case 11, 12, 13, 14 -> CheckRequest.of(custom);
      case 15, 16, 17, 18 -> CompareRequest.of(custom).by("gain");
      case 19, 20, 21 -> SensitivityRequest.of(custom);
      case 22 -> BreakevenRequest.of(custom, "k").until("outputs.gain.mean > 0").between(-9, 9);
      case 23, 24, 25 -> SweepRequest.of(custom, "k=1,2,impossible");
      case 26 -> PaperRequest.of(custom);
      default -> RunRequest.of(custom);
    };
  }

  private static Simulation simulation(Scenario scenario, Random random) {
    return Simulation.of(scenario)
        .withTrials(1024 + random.nextInt(1024))
        .withSeed(random.nextInt(1_000_000))
        .withSampler(any(random, Sampler.values()));
  }

  /** Each has its own names, its own quantile table and its own shape of formula. */
  private static Scenario custom(int number, Random random) {
    String gain = "a" + number;
    for (int i = random.nextInt(8); i >= 0; i--) {
      gain =
          List.of("(%s + b)", "(%s * b)", "max(%s, b)", "(b - %s)", "abs(%s)")
              .get(random.nextInt(5))
              .formatted(gain);
    }
    return Scenario.parse(
        """
        model: custom
        variables: {a%d: "pert(0, %s, 2)", b: "normal(1, 0.1)", k: 1}
        outputs: {gain: "%s + k"}
        options: {less: {k: 0}, more: {k: 2}}
        """
            .formatted(number, random.nextDouble(2), gain));
  }

  private static <T> T any(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static ByteArrayInputStream values(Random random) {
    String rows =
        random.doubles(40, 1, 9).mapToObj(Double::toString).collect(Collectors.joining("\n"));
    return new ByteArrayInputStream(("watts\n" + rows).getBytes(UTF_8));
  }
}
