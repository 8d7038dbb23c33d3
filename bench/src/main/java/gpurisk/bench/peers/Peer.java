package gpurisk.bench.peers;

/** One workload written by hand as a plain loop a trial. */
interface Peer {
  /** Fills column {@code i} of the rows. */
  void trial(PeerDraws draws, double[][] out, int i);

  /** Returns four rows of a value a trial, in the order of the workload's NumPy peer. */
  default double[][] simulate(int trials, long seed) {
    var draws = new PeerDraws(seed);
    double[][] out = new double[4][trials];
    for (int i = 0; i < trials; i++) {
      trial(draws, out, i);
    }
    return out;
  }

  /** Returns the peer of the workload with this file name, less its extension. */
  static Peer of(String workload) {
    return switch (workload) {
      case "benchmark" -> new BenchmarkPeer();
      case "ageing" -> new AgeingPeer();
      case "seventy-b" -> new TrainingPeer();
      default -> throw new IllegalArgumentException("No peer for " + workload);
    };
  }
}
