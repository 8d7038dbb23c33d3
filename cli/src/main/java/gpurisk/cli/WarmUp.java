package gpurisk.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The training run of the launcher's start-up cache: it uses what the common commands use. */
public final class WarmUp {
  private static final List<String> COMMANDS =
      List.of(
          "--help",
          "run h100-cluster",
          "run h100-cluster --trials 10k --format json --set discount_rate=8% --require run.seed>0",
          "run train-70b --trials 10k",
          "checkpoint --gpus 64 --gpu-mtbf-hours 50k --stall-seconds 30 --interval-minutes 60",
          "checkpoint train-70b --format json",
          "compare h100-server --trials 10k",
          "explain h100-cluster --trials 10k",
          "sensitivity h100-cluster --trials 10k",
          "breakeven h100-server --vary utilization --trials 10k",
          "run h100-cluster --trials 10k --format markdown",
          "check h100-cluster");

  private WarmUp() {}

  public static void main(String[] args) {
    for (String command : COMMANDS) {
      if (Main.run(
              command.split(" ", -1),
              InputStream.nullInputStream(),
              OutputStream.nullOutputStream(),
              System.err)
          != Main.DONE) {
        throw new IllegalStateException("gpurisk " + command + " failed");
      }
    }
  }
}
