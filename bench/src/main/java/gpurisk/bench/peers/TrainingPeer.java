package gpurisk.bench.peers;

import gpurisk.bench.peers.PeerDraws.Lognormal;
import gpurisk.bench.peers.PeerDraws.Pert;

/** seventy-b.yaml, from failure to failure. Rows: wall_days, failures, checkpoints, total_cost. */
final class TrainingPeer implements Peer {
  private static final double GPUS = 2048;
  private static final double INTERVAL_HOURS = 2;
  private static final double RESTART_HOURS = 1 / 3.0;
  private static final Pert WORK_HOURS = new Pert(27 * 24, 30 * 24, 36 * 24);
  private static final Lognormal MTBF = Lognormal.between(25e3, 80e3);

  @Override
  public void trial(PeerDraws draws, double[][] out, int i) {
    double work = WORK_HOURS.at(draws.normal());
    double rate = GPUS / MTBF.at(draws.normal()) - Math.log(1 - draws.uniform(0.02, 0.03)) / 24;
    double stall = 700 / 3600.0 / draws.uniform(10, 50);
    double saves = Math.ceil(work / INTERVAL_HOURS);

    // Time is counted in periods of one interval and its save, so floor() gives the work banked.
    double period = INTERVAL_HOURS + stall;
    double meanGap = 1 / (rate * period);
    double restart = RESTART_HOURS / period;
    double left = (work + saves * stall) / period;
    double wall = 0;
    int failures = 0;
    double running = meanGap * draws.exponential();
    while (running < left) {
      failures++;
      wall += running + restart;
      left -= running > 0 ? Math.floor(running) : 0;
      running = meanGap * draws.exponential() - restart;
    }

    double days = (wall + left) * period / 24;
    double items = 5000 * (days / 30 + 1) + 20e3 * Math.floor(draws.uniform(3, 6));
    out[0][i] = days;
    out[1][i] = failures;
    out[2][i] = saves;
    out[3][i] = GPUS * 24 * days * draws.triangular(2.9, 3.1, 3.5) + 14 * saves + items;
  }
}
