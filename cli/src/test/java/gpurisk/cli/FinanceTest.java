package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.cli.Cli.Answer;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Contracts, loans and tax. */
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
  private static final String RUN = "run - --trials 2048 --format json";

  @Test
  void aLoanAtTheDiscountRateIsWorthNothingHoweverEarlyItIsRepaid() {
    String loan =
        "loan: {amount: 200k, rate: 12 * ((1 + discount_rate)^(1/12) - 1), term_months: 24}";
    Answer answer = Cli.given(UNCERTAIN + loan, RUN);
    assertThat(answer.number("outputs.financing_npv.min")).isCloseTo(0, within(1e-6));
    assertThat(answer.number("outputs.financing_npv.max")).isCloseTo(0, within(1e-6));
  }

  @Test
  void aTaxRateOfZeroChangesNothing() {
    Answer without = Cli.given(UNCERTAIN, RUN);
    Answer with = Cli.given(UNCERTAIN + "tax: {rate: 0, depreciation_months: 24}", RUN);
    without
        .json("outputs")
        .properties()
        .forEach(e -> assertThat(with.json("outputs." + e.getKey())).isEqualTo(e.getValue()));
    assertThat(with.json("outputs.net_npv")).isEqualTo(without.json("outputs.npv"));
  }

  @Test
  void npvIsZeroAtTheInternalRate() {
    String certain =
        " --set discount_rate=5% --set capex.server.cost=200k --set demand.utilization=80% --set"
            + " alternative.price_per_gpu_hour=3 --set contract.exit_when=month>=30";
    double rate =
        Cli.given(UNCERTAIN + "outputs: {rate: irr}", RUN + certain).number("outputs.rate.mean");
    Answer atThatRate = Cli.given(UNCERTAIN, RUN + certain.replace("=5%", "=" + 100 * rate + "%"));
    assertThat(rate).isGreaterThan(0.1);
    assertThat(atThatRate.number("outputs.npv.mean")).isCloseTo(0, within(1e-4));
  }

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  /** Odd seeds make every input uncertain by a hair, so that nothing is worked out in advance. */
  @ParameterizedTest
  @MethodSource("seeds")
  void agreesWithALedgerKeptMonthByMonth(int seed) {
    Ledger ledger = new Ledger(new Random(7919L * seed));
    String hair = seed % 2 == 0 ? "1" : "uniform(1, 1 + 1e-13)";
    Answer answer = Cli.given(ledger.scenario(hair), "run - --trials 2 --format json").succeeded();
    ledger
        .outputs()
        .forEach(
            (name, value) ->
                assertThat(answer.number("outputs." + name + ".mean"))
                    .as("%s of%n%s", name, ledger.scenario(hair))
                    .isCloseTo(value, within(1e-4)));
  }

  /** The definitions, as plain loops. */
  private static final class Ledger {
    final int horizon;
    final int term;
    final int trigger;
    final int notice;
    final int due;
    final int loanTerm;
    final int life;
    final double loanRate;
    final double delay;

    Ledger(Random random) {
      horizon = 1 + random.nextInt(48);
      term = 1 + random.nextInt(60);
      trigger = 1 + random.nextInt(40);
      notice = random.nextInt(4);
      due = random.nextInt(horizon + 1);
      loanTerm = 1 + random.nextInt(48);
      life = 1 + random.nextInt(36);
      loanRate = random.nextInt(4) * 0.0625;
      delay = random.nextInt(6) / 2.0;
    }

    String scenario(String hair) {
      return """
      model: cluster
      horizon_months: %s
      discount_rate: 9%% * k
      variables: {k: "%s"}
      cluster: {gpus: 8, delay_months: %s * k}
      capex:
        first: {cost: 100k * k, resale_share: 30%%}
        later: {cost: 40k * k, month: %s, resale_share: 50%%}
      opex: {staff: {per_month: 1000 * k}}
      benefits: {sales: {per_month: 500 * k}}
      demand: {utilization: 60%% * k, burst_gpu_hours_per_month: 100}
      alternative: {price_per_gpu_hour: 3 * k, efficiency: 80%%}
      contract:
        price_per_gpu_hour: 0.5 * k
        term_months: %s
        exit_when: abs(month - %s * k) < 0.5
        notice_months: %s
        exit_fee: 7k * k
      loan: {amount: 80k * k, rate: %s * k, term_months: %s, fee: 1k}
      tax: {rate: 25%% * k, depreciation_months: %s}
      """
          .formatted(horizon, hair, delay, due, term, trigger, notice, loanRate, loanTerm, life);
    }

    Map<String, Double> outputs() {
      int last = Math.min(Math.min(horizon, term), trigger + notice);
      double later = due <= last ? 40_000 : 0;
      double monthly = loanRate / 12;
      double payment =
          80_000
              * (monthly == 0 ? 1.0 / loanTerm : monthly / (1 - Math.pow(1 + monthly, -loanTerm)));
      double owed = 80_000;
      double book = 100_000 + later;
      double residual = 30_000 + later / 2;
      double npv = -100_000 - later * factor(due) + residual * factor(last);
      double financing = 79_000;
      double opex = 0;
      double taxed = 0;
      for (int m = 1; m <= last; m++) {
        double live = Math.clamp(m - delay, 0, 1);
        double fee = m == last && last < term && last < horizon ? 7000 : 0;
        double cost = 1000 + live * 0.5 * 5840 + fee;
        double benefit = live * (5840 * 0.6 * 3 / 0.8 + 500);
        double interest = owed * monthly;
        double paid = m <= loanTerm ? payment : 0;
        double written =
            ((m <= life ? 100_000 : 0) + (m > due && m <= due + life ? later : 0)) / life;
        owed += interest - paid;
        book -= written;
        opex += cost;
        npv += (benefit - cost) * factor(m);
        financing -= paid * factor(m);
        taxed += (benefit - cost - written - interest) * factor(m);
      }
      financing -= owed * factor(last);
      double net = npv + financing - 0.25 * (taxed + (residual - book) * factor(last));
      double rent =
          (5840 * 0.6 + 100)
              * 3
              / 0.8
              * IntStream.rangeClosed(1, horizon).mapToDouble(Ledger::factor).sum();
      return Map.of(
          "exit_month",
          (double) last,
          "tco",
          100_000 + later + opex - residual,
          "npv",
          npv,
          "financing_npv",
          financing,
          "net_npv",
          net,
          "present_cost",
          0.75 * rent - net);
    }

    static double factor(int month) {
      return Math.pow(1.09, -month / 12.0);
    }
  }
}
