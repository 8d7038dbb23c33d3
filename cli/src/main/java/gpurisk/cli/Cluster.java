package gpurisk.cli;

import gpurisk.batch.BatchJob;
import gpurisk.batch.Shard;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Other machines, on which {@code run} and {@code sweep} can do their work. */
public interface Cluster {
  /** Runs every slot of a job, and returns their shards added up. */
  Shard run(BatchJob job) throws IOException;

  /** Runs a command as {@link Main#run} does, but with its trials on this cluster. */
  default int command(String[] args, InputStream in, OutputStream out, OutputStream err) {
    return ScopedValue.where(BatchFlags.CLUSTER, this).call(() -> Main.run(args, in, out, err));
  }
}
