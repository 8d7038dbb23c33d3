package gpurisk.cli;

/** Scenarios that strain a report's layout and its escaping. */
final class Papers {
  static final String HOSTILE_NAME = "<script>alert(1)</script> a|b 算力集群";

  static final String CUSTOM =
      """
      model: custom
      name: Serving margin
      variables:
        requests: lognormal(p10=2M, p90=9M)
        margin: normal(0.02, 0.015)
      outputs:
        gain: requests * margin
        loses: gain < 0
        volume: requests
      cases:
        slump: {requests: base / 2}
      options: {as_is: {}, dearer: {margin: base + 0.01}}
      """;

  static final String CONSTANT = "model: custom\nvariables: {a: 4}\noutputs: {b: 3 * a}\n";

  /**
   * As much as a first page can be asked to hold: a loan, options, warnings, headlines and a long
   * request.
   */
  static final String CROWDED =
      """
      extends: h100-server
      description: %s
      tax: {rate: 21%%, depreciation_months: 60}
      capex: {fire: {cost: bernoulli(0.01%%) * 2M}}
      outputs: {return: irr, cheap: tco < 350k}
      report:
        author: Finance
        request: %s
        headline: [return, cheap, burst_cost, energy_kwh, capex_total]
      """
          .formatted(
              "A description that runs on. ".repeat(12),
              "Approve it, for many reasons. ".repeat(20));

  private Papers() {}

  /** Returns a cluster of so many line items that never pays back, with awkward text throughout. */
  static String hostile(int items) {
    StringBuilder yaml =
        new StringBuilder(
            """
            model: cluster
            name: "%s"
            description: "=1+1 </p><img src=x> %s"
            currency: CNY
            horizon_months: 30
            cluster: {gpus: 8}
            demand: {utilization: 50%%}
            discount_rate: 8%%
            alternative: {price_per_gpu_hour: "uniform(0.01, 0.02)", efficiency: 90%%}
            checkpoint: {interval_minutes: optimal, stall_seconds: 30}
            reliability: {gpu_mtbf_hours: 5000}
            report: {author: "=2+2", request: "<b>Approve</b>", alternative: "<i>%%s", labels: {cheaper: "<img src=y>"}}
            options: {as_quoted: {}, cheaper: {capex.main.cost: base * 0.9}}
            cases: {dear: {capex.main.cost: base * 2}}
            capex:
              main:
                category: servers
                cost: {value: "uniform(1M, 3M)", label: "=3+3 <u>", unit: "<s>", source: "=1+1", owner: "a|b", note: "<script>"}
            """
                .formatted(HOSTILE_NAME, "long".repeat(40)));
    for (int i = 0; i < items; i++) {
      String name = (i % 2 == 0 ? "机柜" : "an_item_whose_name".repeat(i % 4)) + i;
      yaml.append("  %s: {category: facility, cost: \"pert(1k, 2k, 5k)\"}\n".formatted(name));
    }
    return yaml.toString();
  }
}
