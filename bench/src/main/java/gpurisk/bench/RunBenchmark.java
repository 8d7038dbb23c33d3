package gpurisk.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The whole {@code run} command with every output on, in nanoseconds a trial. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 3)
@Measurement(iterations = 5, time = 3)
@Fork(1)
public class RunBenchmark {
  private static final int TRIALS = 2_000_000;

  @Param({"benchmark", "ageing", "seventy-b"})
  public String workload = "";

  @Param("1")
  public int threads;

  @Benchmark
  @OperationsPerInvocation(TRIALS)
  public byte[] run() {
    return Command.run(
        "run",
        "workloads/" + workload + ".yaml",
        "--trials=" + TRIALS,
        "--threads=" + threads,
        "--format=json");
  }
}
