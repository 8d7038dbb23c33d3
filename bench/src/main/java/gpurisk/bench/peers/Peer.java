package gpurisk.bench.peers;

/** One workload written by hand as a plain loop a trial. */
interface Peer {
  /** Returns four rows of a value a trial, in the order of the workload's NumPy peer. */
  double[][] simulate(int trials, long seed);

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
