package gpurisk.cli;

import gpurisk.cli.Cli.Answer;

/** Small scenarios for tests to add to. */
final class Scenarios {
  /** Twelve lines, with nothing uncertain: a cost of 250,000 over 36 months. */
  static final String CLUSTER =
      """
      model: cluster
      horizon_months: 36
      discount_rate: 8%
      cluster:
        gpus: 8
      capex:
        server:
          cost: 250k
      demand:
        utilization: 55%
      alternative:
        price_per_gpu_hour: 3
      """;

  private Scenarios() {}

  /** Returns a custom scenario whose output x, on line 3 from column 6, has this formula. */
  static String custom(String formula) {
    return "model: custom\noutputs:\n  x: " + formula + "\n";
  }

  /** Runs 2,048 trials for JSON. */
  static Answer run(String scenario, String flags) {
    return Cli.given(scenario, "run - --trials 2048 --format json " + flags);
  }

  static Answer run(String scenario) {
    return run(scenario, "");
  }
}
