package gpurisk.bench.peers;

import static gpurisk.bench.peers.PeerDraws.table;

import gpurisk.bench.peers.PeerDraws.Lognormal;
import gpurisk.bench.peers.PeerDraws.Pert;

/** benchmark.yaml. Rows: tco, npv, payback_month, cost_per_useful_gpu_hour. */
final class BenchmarkPeer implements Peer {
  private static final int MONTHS = 60;
  private static final double GPUS = 512;
  private static final double IT_KW = 588.8;
  private static final double STALL_HOURS = 70 / 3600.0;
  private static final double RESTART_HOURS = 1 / 3.0;
  private static final double SAVE_COST = 14;
  private static final double KEEP = Math.pow(0.5, 1 / 12.0);
  private static final double STEP = 0.2 / Math.sqrt(12);
  private static final double PRICE_R = 2 * Math.sin(Math.PI * 0.3 / 6);
  private static final double RESALE_R = 2 * Math.sin(Math.PI * 0.6 / 6);

  private static final Pert UTILIZATION = new Pert(0.45, 0.7, 0.9);
  private static final Pert RESALE = new Pert(0, 0.1, 0.3);
  private static final Pert SERVER = new Pert(220e3, 245e3, 290e3);
  private static final Pert ROLLBACK = new Pert(0.01, 0.025, 0.06);
  private static final Lognormal PRICE = Lognormal.between(2.4, 3.8);
  private static final Lognormal ELECTRICITY = Lognormal.between(0.07, 0.13);
  private static final Lognormal MTBF = Lognormal.between(25e3, 80e3);

  private static final double[] HALF_VARIANCE =
      table(MONTHS, m -> STEP * STEP * (1 - Math.pow(KEEP, 2 * m)) / (1 - KEEP * KEEP) / 2);
  private static final double[] COLOCATION =
      table(MONTHS, m -> IT_KW * 140 * Math.pow(1.03, m / 12.0));
  private static final double[] WAGE = table(MONTHS, m -> Math.pow(1.04, m / 12.0));
  private static final double[] DISCOUNT = table(MONTHS, m -> Math.pow(1.1, -(m + 1) / 12.0));

  @Override
  public void trial(PeerDraws draws, double[][] out, int i) {
    double demandScore = draws.normal();
    double trendScore = draws.normal();
    double utilization = UTILIZATION.at(demandScore);
    double price = PRICE.at(draws.partner(demandScore, PRICE_R));
    double trend = Math.pow(0.88 + 0.05 * trendScore, 1 / 12.0);
    double delay = draws.triangular(0, 1, 4);
    double servers = 64 * SERVER.at(draws.normal());
    double residual = servers * RESALE.at(draws.partner(trendScore, RESALE_R));
    double capex = servers + draws.triangular(2.2e6, 2.6e6, 3.4e6) + 900e3;
    double staff = (230e3 + 25e3 * draws.normal()) / 4;
    double support = capex * (0.015 / 12);
    double power = IT_KW * 730 * draws.uniform(1.2, 1.4) * ELECTRICITY.at(draws.normal());
    double gpuRate = 1 / MTBF.at(draws.normal());

    double rate = GPUS * gpuRate - Math.log(1 - ROLLBACK.at(draws.normal())) / 24;
    double restarts = Math.exp(rate * RESTART_HOURS);
    double interval = bestInterval(rate, SAVE_COST * rate / (GPUS * price * restarts));
    double cycle = restarts * (Math.exp(rate * (interval + STALL_HOURS)) - 1) / rate;
    double full = GPUS * 730 * interval / cycle;
    double available = 1 / (1 + 192 * gpuRate);
    double wear = 730 * (GPUS * 1500 * gpuRate + SAVE_COST / cycle);

    double rent = price / 0.85;
    double walk = 0;
    double opex = 0;
    double useful = 0;
    double cumulative = -capex;
    double npv = -capex;
    int behind = 0;
    for (int m = 0; m < MONTHS; m++) {
      double age = m + 1 - delay;
      double live = 1;
      double wanted = utilization;
      if (age < 4) {
        live = Math.min(Math.max(age, 0), 1);
        wanted *= 0.5 + 0.125 * Math.max(age, 0);
      }
      double load = wanted < available ? wanted : available;
      double busy = live * load;
      double electricity = power * live * (0.3 + 0.7 * load) * Math.exp(walk - HALF_VARIANCE[m]);
      double cost = electricity + wear * busy + staff * WAGE[m] + support + COLOCATION[m];
      double cash = full * busy * rent - cost;
      opex += cost;
      useful += full * busy;
      cumulative += cash;
      npv += cash * DISCOUNT[m];
      if (cumulative < 0) {
        behind = m + 1;
      }
      rent *= trend;
      walk = KEEP * walk + STEP * draws.normal();
    }
    double tco = capex + opex - residual;
    out[0][i] = tco;
    out[1][i] = npv + residual * DISCOUNT[MONTHS - 1];
    out[2][i] = behind == MONTHS ? Double.POSITIVE_INFINITY : behind + 1;
    out[3][i] = tco / useful;
  }

  /** In hours, from the series for Lambert's W about its branch point. */
  private static double bestInterval(double rate, double k) {
    double p = Math.sqrt(2 - 2 * (1 - k) * Math.exp(-rate * STALL_HOURS));
    double tail = -43 / 540.0 + p * (769 / 17280.0 - p * (221 / 8505.0));
    double hours = p * (1 + p * (-1 / 3.0 + p * (11 / 72.0 + p * tail))) / rate;
    return Math.min(Math.max(hours, 1 / 3600.0), 168);
  }
}
