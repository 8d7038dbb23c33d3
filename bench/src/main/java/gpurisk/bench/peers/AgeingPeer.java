package gpurisk.bench.peers;

import static gpurisk.bench.peers.PeerDraws.table;

import gpurisk.bench.peers.PeerDraws.Lognormal;

/** ageing.yaml. Rows: tco, npv, payback_month, cost_per_useful_gpu_hour. */
final class AgeingPeer implements Peer {
  private static final int MONTHS = 48;
  private static final double HOURS = 1024 * 730;
  private static final double RECOVERY_HOURS = 17 / 60.0;
  private static final double PERIOD_HOURS = 1 + 10 / 3600.0;
  private static final double ROLLBACK_RATE = -Math.log1p(-0.02) / 24;
  private static final Lognormal DEMAND = Lognormal.between(400e3, 700e3);
  private static final Lognormal POWER_BILL =
      new Lognormal(716.8 * 730 * 1.3 * 0.09 / Math.sqrt(1.04), Math.sqrt(Math.log(1.04)));

  private static final double[] WEAR = table(MONTHS, m -> Math.pow(1.2, m / 12.0));
  private static final double[] GROWTH = table(MONTHS, m -> Math.pow(1.15, m / 12.0));
  private static final double[] RENT = table(MONTHS, m -> Math.pow(0.9, m / 12.0) / 0.9);
  private static final double[] DISCOUNT = table(MONTHS, m -> Math.pow(1.07, -(m + 1) / 12.0));

  @Override
  public void trial(PeerDraws draws, double[][] out, int i) {
    double delay = draws.uniform(0, 3);
    double capex = 128 * (250e3 + 15e3 * draws.normal());
    double residual = Math.max(capex * draws.uniform(0, 0.25), 3e6);
    double demand = DEMAND.at(draws.normal());
    double nodeRate = draws.uniform(2, 7) / 24000;
    double price = draws.triangular(1.6, 2.2, 3.3);

    double tco = capex - residual;
    double npv = residual * DISCOUNT[MONTHS - 1] - capex;
    double hours = 0;
    double cumulative = -capex;
    int behind = 0;
    for (int m = 0; m < MONTHS; m++) {
      double live = m >= 3 ? 1 : Math.min(Math.max(m + 1 - delay, 0), 1);
      double rate = 32 * nodeRate * WEAR[m] + ROLLBACK_RATE;
      double cycle = Math.exp(rate * RECOVERY_HOURS) * (Math.exp(rate * PERIOD_HOURS) - 1) / rate;
      double available = 1 / (1 + 130 * nodeRate * WEAR[m]);
      double load = Math.min(demand * GROWTH[m] * cycle * (1 / HOURS), available);
      double useful = HOURS * live * load / cycle;
      double cost = live * (0.25 + 0.75 * load) * POWER_BILL.at(draws.normal()) + 100e3;
      double cash = useful * price * RENT[m] - cost;
      tco += cost;
      hours += useful;
      npv += cash * DISCOUNT[m];
      cumulative += cash;
      behind = cumulative < 0 ? m + 1 : behind;
    }
    out[0][i] = tco;
    out[1][i] = npv;
    out[2][i] = cumulative < 0 ? Double.POSITIVE_INFINITY : behind + 1;
    out[3][i] = tco / hours;
  }
}
