package gpurisk.api;

import gpurisk.batch.BatchJob;
import gpurisk.batch.Shard;
import gpurisk.batch.ShardIndex;
import gpurisk.batch.ShardRunner;
import gpurisk.engine.run.Workers;
import java.io.IOException;

/**
 * Other machines, on which a run or a sweep can do its trials. A job and its shards travel as bytes
 * in gpurisk's own formats, so those machines need none of the scenario's files.
 */
@FunctionalInterface
public interface RemoteRunner {
  /**
   * Cuts a job into any number of shards, has each one {@linkplain #runShard run}, and returns them
   * all {@linkplain #combine combined}.
   */
  byte[] run(byte[] job) throws IOException;

  /**
   * Runs one shard of a job in this process.
   *
   * @param index from 1 to {@code count}, which is at most 1,000,000
   */
  static byte[] runShard(byte[] job, int index, int count, int threads) {
    return Runner.shared()
        .run(
            new Request<byte[]>(Simulation.checkedThreads(threads)) {
              @Override
              byte[] answer(Workers workers) throws IOException {
                return new ShardRunner(BatchJob.read(job, workers), new ShardIndex(index, count))
                    .finish()
                    .bytes();
              }
            });
  }

  /** Returns two different shards of one job as one. The order does not matter. */
  static byte[] combine(byte[] one, byte[] other) throws IOException {
    return Shard.of(one).plus(Shard.of(other)).bytes();
  }
}
