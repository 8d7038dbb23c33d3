package gpurisk.analysis.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Runs;
import gpurisk.models.ledger.LedgerLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Adds up random scenarios' line items here, apart from the ledger's own calculations. */
@Tag("slow")
class LedgerAddsUpTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void aClustersLinesGiveTheEnginesOutputs() {
    Set<String> met = new HashSet<>();
    for (int round = 0; round < 250; round++) {
      String yaml = cluster();
      LedgerFindings ledger = ledger(yaml, round);
      Books books = ledger.books().orElseThrow();
      assertThat(books.untied()).as(yaml).isEmpty();
      books.accounts().values().stream()
          .filter(account -> account.values().stream().anyMatch(value -> value != 0))
          .forEach(account -> met.add(account.line().key()));

      double rate = yaml.contains("discount_rate") ? value(books, "discount_rate", 0) : 0;
      double taxRate = value(books, "tax_rate", 0);
      double residual = ledger.output("residual_value").orElseThrow().value();
      double tco = -residual;
      double npv = 0;
      double financing = 0;
      double tax = 0;
      double book = 0;
      double owed = 0;
      for (int m = 0; m < books.rowCount(); m++) {
        double factor = Math.pow(1 + rate, -m / 12.0);
        double capex = sum(books, m, "capex.");
        double cost =
            sum(
                books,
                m,
                "opex.",
                "electricity",
                "repairs",
                "checkpoint_",
                "contract_",
                "exit_fee");
        double benefit = sum(books, m, "rent_avoided", "benefits.");
        double depreciation = sum(books, m, "depreciation.");
        double interest = value(books, "interest", m);
        double repaid = sum(books, m, "loan_payment", "loan_settled");
        boolean last = m == value(books, "exit_month", 0);
        book += capex - depreciation;
        owed += value(books, "loan_drawn", m) + interest - repaid;
        tco += capex + cost;
        npv += factor * (benefit - cost - capex + (last ? residual : 0));
        financing +=
            factor * (value(books, "loan_drawn", m) - value(books, "loan_fee", m) - repaid);
        tax +=
            factor
                * taxRate
                * (benefit - cost - depreciation - interest + (last ? residual - book : 0));
        assertThat(value(books, "cash", m))
            .as(yaml)
            .isCloseTo(benefit - cost - capex, within(1e-6));
      }
      assertThat(owed).as(yaml).isCloseTo(0, within(1e-4));
      agrees(ledger, "tco", tco, yaml);
      agrees(ledger, "npv", npv, yaml);
      agrees(ledger, "financing_npv", financing, yaml);
      agrees(ledger, "net_npv", npv + financing - tax, yaml);
    }
    assertThat(met)
        .contains("exit_fee", "loan_settled", "net_npv", "present_spending", "residual_floor")
        .contains("repairs", "checkpoint_writes", "benefits.b0", "depreciation.c2", "resale.c1");
  }

  @Test
  void aRunsFailuresGiveItsDaysAndCost() {
    int failures = 0;
    for (int round = 0; round < 100; round++) {
      String yaml =
          lines(
              "model: training",
              "training: {gpus: 512, price_per_gpu_hour: %s, compute_days: %s}"
                  .formatted(amount(1, 4), amount(0.01, 30)),
              "checkpoint: {stall_seconds: %s, persist_seconds: %s, interval_minutes: %s%s}"
                  .formatted(
                      amount(1, 60),
                      amount(0, 200),
                      amount(10, 200),
                      maybe(", size_gb: 500, write_price_per_gb: 0.01")),
              often(
                  "reliability: {gpu_mtbf_hours: %s, restart_minutes: %s%s%s}"
                      .formatted(
                          amount(2000, 50_000),
                          amount(0, 60),
                          maybe(", failure_shape: 0.6"),
                          maybe(", rollback_probability_per_day: 10%"))),
              maybe("costs: {data: {cost: " + amount(0, 1e5) + "}}"));
      LedgerFindings ledger = ledger(yaml, round);
      Books books = ledger.books().orElseThrow();
      assertThat(books.untied()).as(yaml).isEmpty();
      double hours =
          sum(books, 0, "work_hours", "stall_hours", "persist_hours")
              + books.account("lost_hours").total()
              + books.account("restart_hours").total();
      agrees(ledger, "wall_days", hours / 24, yaml);
      agrees(ledger, "failures", books.rowCount(), yaml);
      agrees(
          ledger,
          "total_cost",
          sum(books, 0, "work_cost", "saving_cost", "checkpoint_cost", "costs.")
              + books.account("cost").total(),
          yaml);
      failures += books.rowCount();
    }
    assertThat(failures).isGreaterThan(500);
  }

  private LedgerFindings ledger(String yaml, int round) {
    Evaluator evaluator = Runs.evaluator(yaml).withTrials(64);
    return round % 4 == 0
        ? LedgerAnalysis.singleGuess(evaluator)
        : LedgerAnalysis.trial(evaluator, random.nextInt(1, 65));
  }

  private static void agrees(LedgerFindings ledger, String output, double sum, String yaml) {
    ledger
        .output(output)
        .ifPresent(
            engine ->
                assertThat(sum)
                    .as("%s of%n%s", output, yaml)
                    .isCloseTo(engine.value(), within(1e-5)));
  }

  /** Returns 0 for a line that the ledger doesn't have. */
  private static double value(Books books, String key, int row) {
    return books.accounts().containsKey(key) ? books.account(key).values().get(row) : 0;
  }

  /** Adds the lines whose keys start in one of these ways. */
  private static double sum(Books books, int row, String... starts) {
    return books.accounts().values().stream()
        .filter(each -> Stream.of(starts).anyMatch(each.line().key()::startsWith))
        .filter(each -> row == 0 || each.line().kind() != LedgerLine.Kind.ONCE)
        .mapToDouble(each -> each.values().get(row))
        .sum();
  }

  private String cluster() {
    int horizon = random.nextInt(1, 61);
    boolean discounted = random.nextInt(8) > 0;
    List<String> capex = new ArrayList<>();
    List<String> opex = new ArrayList<>();
    for (int i = random.nextInt(4) - 1; i >= 0; i--) {
      capex.add(
          "c%d: {cost: %s, month: %d%s}"
              .formatted(
                  i,
                  amount(-1e5, 2e6),
                  random.nextBoolean() ? 0 : random.nextInt(horizon + 1),
                  maybe(", resale_share: " + amount(0, 0.4))));
      opex.add(
          "o%d: {%s: %s, category: %s}"
              .formatted(
                  i,
                  either("per_month", "per_year"),
                  monthly(1e3, 3e4),
                  either("power", "rental")));
    }
    return lines(
        "model: cluster",
        "horizon_months: " + horizon,
        discounted ? "discount_rate: " + amount(-0.05, 0.3) : "",
        "variables: {rent: 'uniform(1, 4) * walk(60%)'}",
        "cluster: {gpus: 64%s}".formatted(maybe(", delay_months: " + amount(0, 6))),
        capex.isEmpty() ? "" : "capex: {" + String.join(", ", capex) + "}",
        opex.isEmpty() ? "" : "opex: {" + String.join(", ", opex) + "}",
        maybe("benefits: {b0: {per_month: " + monthly(0, 2e4) + "}}"),
        "demand: {%s%s}"
            .formatted(
                either(
                    "utilization: " + amount(0.2, 1),
                    "useful_gpu_hours_per_month: " + monthly(1e4, 7e4)),
                maybe(", burst_gpu_hours_per_month: 500")),
        maybe(
            "power: {gpu_watts: 700, idle_share: 30%, price_per_kwh: " + monthly(0.05, 0.2) + "}"),
        maybe(
            "reliability: {gpu_mtbf_hours: 20k, repair_hours: 30, repair_cost: 800}\n"
                + "checkpoint: {stall_seconds: 40, size_gb: 300, write_price_per_gb: 0.01}"),
        discounted ? often("alternative: {price_per_gpu_hour: rent, efficiency: 90%}") : "",
        maybe("residual: {amount: %s%s}".formatted(amount(-5e4, 5e4), maybe(", floor: 200k"))),
        maybe(
            "contract: {%s, term_months: %d, notice_months: %d, exit_fee: 50k%s}"
                .formatted(
                    either("per_month: 20k", "price_per_gpu_hour: 1.5"),
                    random.nextInt(1, 80),
                    random.nextInt(4),
                    often(", exit_when: '" + either("rent < 2", "month >= 5") + "'"))),
        discounted
            ? maybe(
                "loan: {amount: %s, rate: %s, term_months: %d, fee: 9k}"
                    .formatted(amount(0, 1e6), either("0%", amount(0, 0.2)), random.nextInt(1, 80)))
            : "",
        maybe(
            "tax: {rate: %s, depreciation_months: %d}"
                .formatted(amount(0, 0.4), random.nextInt(1, 80))));
  }

  private String amount(double low, double high) {
    return either(
        Double.toString(random.nextDouble(low, high)), "'uniform(" + low + ", " + high + ")'");
  }

  private String monthly(double low, double high) {
    return "'uniform(%s, %s)%s'"
        .formatted(low, high, maybe(either(" * growth(5%)", " * walk(20%)")));
  }

  private String either(String one, String other) {
    return random.nextBoolean() ? one : other;
  }

  private String maybe(String text) {
    return either(text, "");
  }

  private String often(String text) {
    return either(text, maybe(text));
  }

  private static String lines(String... lines) {
    return Stream.of(lines).filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
  }
}
