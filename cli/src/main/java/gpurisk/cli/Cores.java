package gpurisk.cli;

import java.util.Map;

/** How many cores this job may use. */
final class Cores {
  private Cores() {}

  /** The JVM's own count honours the process's affinity and its cgroup's quota. */
  static int allowed() {
    return allowed(Runtime.getRuntime().availableProcessors(), System.getenv());
  }

  /** A Slurm cluster need not enforce what it allots, so its variables count too. */
  static int allowed(int available, Map<String, String> environment) {
    int cores = available;
    for (String name : new String[] {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}) {
      String allotted = environment.get(name);
      if (allotted != null && allotted.matches("[1-9]\\d{0,8}")) {
        cores = Math.min(cores, Integer.parseInt(allotted));
      }
    }
    return cores;
  }
}
