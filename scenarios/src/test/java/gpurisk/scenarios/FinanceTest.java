package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.sample;
import static gpurisk.scenarios.Scenarios.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.scenarios.compile.CompiledScenario;
import org.junit.jupiter.api.Test;

/** Identities that hold between a loan, tax and the discount rate, in every trial. */
class FinanceTest {
  private static final String UNCERTAIN =
      """
      model: cluster
      horizon_months: 36
      discount_rate: uniform(2%, 20%)
      cluster: {gpus: 8}
      capex:
        server: {cost: "uniform(200k, 300k)", resale_share: 20%, category: servers}
        upgrade: {cost: 30k, month: 18}
      contract:
        per_month: 900
        exit_when: month > uniform(0, 50)
        exit_fee: 5k
      demand: {utilization: "uniform(40%, 90%)"}
      alternative: {price_per_gpu_hour: 3 * walk(20%)}
      """;

  @Test
  void aLoanAtTheDiscountRateIsWorthNothingHoweverEarlyItIsRepaid() {
    String loan =
        "loan: {amount: 200k, rate: 12 * ((1 + discount_rate)^(1/12) - 1), term_months: 24}";
    Summary worth = summary(compile(UNCERTAIN + loan), "financing_npv");
    assertThat(worth.min()).isCloseTo(0, within(1e-6));
    assertThat(worth.max()).isCloseTo(0, within(1e-6));
  }

  @Test
  void aTaxRateOfZeroChangesNothing() {
    CompiledScenario without = compile(UNCERTAIN);
    CompiledScenario with = compile(UNCERTAIN + "tax: {rate: 0, depreciation_months: 24}");
    for (CompiledOutput output : without.outputs()) {
      assertThat(sample(with, output.name()))
          .as(output.name())
          .isEqualTo(sample(without, output.name()));
    }
    assertThat(sample(with, "net_npv")).isEqualTo(sample(without, "npv"));
  }

  @Test
  void npvIsZeroAtTheInternalRate() {
    double rate = constant(certain("5%"), "rate");
    assertThat(rate).isGreaterThan(0.1);
    assertThat(constant(certain(100 * rate + "%"), "npv")).isCloseTo(0, within(1e-4));
  }

  private static CompiledScenario certain(String discountRate) {
    return compile(
        UNCERTAIN + "outputs: {rate: irr}",
        "discount_rate=" + discountRate,
        "capex.server.cost=200k",
        "demand.utilization=80%",
        "alternative.price_per_gpu_hour=3",
        "contract.exit_when=month>=30");
  }
}
