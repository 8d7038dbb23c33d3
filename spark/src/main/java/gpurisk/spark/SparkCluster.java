package gpurisk.spark;

import gpurisk.batch.BatchJob;
import gpurisk.batch.Shard;
import gpurisk.batch.ShardIndex;
import gpurisk.cli.Cluster;
import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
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
 * Maps a job's slots across Spark's executors and reduces their shards. Both travel as the bytes of
 * gpurisk's own formats, so an executor needs none of the scenario's files.
 */
public final class SparkCluster implements Cluster, AutoCloseable {
  private static final String SHARDS = "spark.gpurisk.shards";

  /** Several a core, so that a slow executor holds up little. */
  private static final int SHARDS_A_CORE = 4;

  private @Nullable JavaSparkContext context;

  /** Takes the arguments of {@code gpurisk}. */
  public static void main(String[] args) {
    int status;
    try (SparkCluster cluster = new SparkCluster()) {
      status =
          cluster.command(args, System.in, new FileOutputStream(FileDescriptor.out), System.err);
    }
    // In cluster mode, YARN takes even an exit with 0 for a failure.
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public Shard run(BatchJob job) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    job.write(packed);
    try {
      return read(mapAndReduce(packed.toByteArray()));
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
    List<Integer> slots = IntStream.rangeClosed(1, count).boxed().toList();
    Broadcast<byte[]> shared = context().broadcast(job);
    return context()
        .parallelize(slots, count)
        .map(index -> runSlot(shared.value(), new ShardIndex(index, count), threads))
        .treeReduce((a, b) -> bytes(read(a).plus(read(b))));
  }

  private int shards() {
    int usual = Math.min(SHARDS_A_CORE * context().defaultParallelism(), ShardIndex.MOST);
    String count = context().getConf().get(SHARDS, Integer.toString(usual));
    if (!count.matches("[1-9]\\d{0,6}") || Integer.parseInt(count) > ShardIndex.MOST) {
      throw new BadInput(SHARDS, "found '" + count + "', but it must be from 1 to 1,000,000");
    }
    return Integer.parseInt(count);
  }

  private static byte[] runSlot(byte[] job, ShardIndex slot, int threads) throws IOException {
    return bytes(BatchJob.read(new ByteArrayInputStream(job), new Workers(threads)).run(slot));
  }

  private static Shard read(byte[] shard) throws IOException {
    return Shard.read("an executor's shard", new ByteArrayInputStream(shard));
  }

  private static byte[] bytes(Shard shard) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    shard.write(out);
    return out.toByteArray();
  }
}
