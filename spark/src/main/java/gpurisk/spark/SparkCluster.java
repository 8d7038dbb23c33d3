package gpurisk.spark;

import gpurisk.api.RemoteRunner;
import gpurisk.cli.Main;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * Maps a job's shards across Spark's executors and reduces them. Both travel as the bytes of
 * gpurisk's own formats, so an executor needs none of the scenario's files.
 */
public final class SparkCluster implements RemoteRunner, AutoCloseable {
  private static final String SHARDS = "spark.gpurisk.shards";

  /** Several a core, so that a slow executor holds up little. */
  private static final int SHARDS_A_CORE = 4;

  private static final int MOST_SHARDS = 1_000_000;

  private @Nullable JavaSparkContext context;

  /** Takes the arguments of {@code gpurisk}. */
  public static void main(String[] args) {
    int status;
    try (SparkCluster cluster = new SparkCluster()) {
      status =
          Main.run(args, System.in, new FileOutputStream(FileDescriptor.out), System.err, cluster);
    }
    // In cluster mode, YARN takes even an exit with 0 for a failure.
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public byte[] run(byte[] job) throws IOException {
    try {
      return mapAndReduce(job);
    } catch (SparkException e) {
      throw new IOException(
          "Spark failed: " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""), e);
    }
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }

  /** Starts Spark only now, so that a mistake in the scenario is refused at once. */
  JavaSparkContext context() {
    if (context == null) {
      context = new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "gpurisk"));
    }
    return context;
  }

  /** Scala throws the checked exception without declaring it. */
  private byte[] mapAndReduce(byte[] job) throws SparkException {
    int count = shards();
    int threads = (int) Math.ceil(context().getConf().getDouble("spark.task.cpus", 1));
    List<Integer> indices = IntStream.rangeClosed(1, count).boxed().toList();
    Broadcast<byte[]> shared = context().broadcast(job);
    return context()
        .parallelize(indices, count)
        .map(index -> RemoteRunner.runShard(shared.value(), index, count, threads))
        .treeReduce(RemoteRunner::combine);
  }

  private int shards() {
    int usual = Math.min(SHARDS_A_CORE * context().defaultParallelism(), MOST_SHARDS);
    String count = context().getConf().get(SHARDS, Integer.toString(usual));
    if (!count.matches("[1-9]\\d{0,6}") || Integer.parseInt(count) > MOST_SHARDS) {
      throw new BadInput(
          Code.INVALID_ARGUMENT,
          SHARDS,
          "found '" + count + "', but it must be from 1 to 1,000,000");
    }
    return Integer.parseInt(count);
  }
}
