package gpurisk.bench;

import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.program.Machine;
import gpurisk.engine.program.Program;
import gpurisk.engine.program.TierPolicy;
import gpurisk.engine.run.Engine;
import gpurisk.engine.run.TrialValues;
import gpurisk.engine.sample.RandomSampler;
import gpurisk.engine.tally.BucketGrid;
import gpurisk.engine.tally.Recorder;
import gpurisk.engine.tally.Tally;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The parts of a trial: the outputs' arithmetic in each tier, and the tally of one value. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED")
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class EngineBenchmark {
  private static final int VALUES = 1 << 16;

  private final List<Expr> outputs =
      new LoadedScenario(ScenarioText.open("h100-cluster", InputStream.nullInputStream()))
          .compile(Overrides.BASE).outputs().stream().map(CompiledOutput::value).toList();
  private final Machine plain = machine(Tier.PLAIN);
  private final Machine fused = machine(Tier.FUSED);
  private final Machine vector = machine(Tier.VECTOR);
  private final double[] costs =
      TrialValues.of(
          outputs.subList(0, 1), new RandomSampler(1), 0, VALUES, new Engine(1).workers())[0];
  private final Recorder recorder = new Recorder(new Tally(BucketGrid.of(costs), false));
  private long first;

  @Benchmark
  @OperationsPerInvocation(Program.WIDTH)
  public double[] plainTrial() {
    return next(plain);
  }

  @Benchmark
  @OperationsPerInvocation(Program.WIDTH)
  public double[] fusedTrial() {
    return next(fused);
  }

  @Benchmark
  @OperationsPerInvocation(Program.WIDTH)
  public double[] vectorTrial() {
    return next(vector);
  }

  @Benchmark
  @OperationsPerInvocation(VALUES)
  public int talliedValue() {
    return recorder.record(costs, VALUES);
  }

  private Machine machine(Tier tier) {
    return new Machine(new TierPolicy().force(Program.of(outputs), tier), new RandomSampler(1));
  }

  private double[] next(Machine machine) {
    first += Program.WIDTH;
    machine.run(first, Program.WIDTH);
    return machine.result(0);
  }
}
