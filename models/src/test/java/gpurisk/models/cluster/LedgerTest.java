package gpurisk.models.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Contracts, loans and tax. */
class LedgerTest {
  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  /** Odd seeds make every input uncertain by a hair, so that nothing is worked out in advance. */
  @ParameterizedTest
  @MethodSource("seeds")
  void agreesWithALedgerKeptMonthByMonth(int seed) {
    Ledger ledger = new Ledger(new Random(7919L * seed));
    Map<String, double[]> outputs = ledger.inputs(seed % 2 == 1).outputs();
    ledger
        .outputs()
        .forEach(
            (name, value) ->
                assertThat(outputs.get(name))
                    .as(name)
                    .containsExactly(new double[] {value, value}, within(1e-4)));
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

    GivenInputs inputs(boolean drawn) {
      GivenInputs in = new GivenInputs(horizon);
      Expr k = in.one("k", drawn);
      in.put("discount_rate", k.times(0.09));
      in.put("cluster.gpus", 8);
      in.put("cluster.delay_months", k.times(delay));
      in.put("capex.first.cost", k.times(100_000));
      in.put("capex.first.resale_share", 0.3);
      in.put("capex.later.cost", k.times(40_000));
      in.put("capex.later.month", due);
      in.put("capex.later.resale_share", 0.5);
      in.put("opex.staff.per_month", k.times(1000));
      in.put("benefits.sales.per_month", k.times(500));
      in.put("demand.utilization", k.times(0.6));
      in.put("demand.burst_gpu_hours_per_month", 100);
      in.put("alternative.price_per_gpu_hour", k.times(3));
      in.put("alternative.efficiency", 0.8);
      in.put("contract.price_per_gpu_hour", k.times(0.5));
      in.put("contract.term_months", term);
      in.put(
          "contract.exit_when",
          in.months().month().minus(k.times(trigger)).then(Op.ABS).below(0.5));
      in.put("contract.notice_months", notice);
      in.put("contract.exit_fee", k.times(7000));
      in.put("loan.amount", k.times(80_000));
      in.put("loan.rate", k.times(loanRate));
      in.put("loan.term_months", loanTerm);
      in.put("loan.fee", 1000);
      in.put("tax.rate", k.times(0.25));
      in.put("tax.depreciation_months", life);
      return in;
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
