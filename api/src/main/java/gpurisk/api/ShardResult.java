package gpurisk.api;

import gpurisk.batch.Shard;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One part of a run or a sweep. It has no figures until it is merged with the others. */
public final class ShardResult {
  private final Shard shard;

  ShardResult(Shard shard) {
    this.shard = shard;
  }

  /** Writes the file that a {@link MergeRequest} reads, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    out.write(shard.bytes());
  }

  /** Returns a warning if another release ran some of its trials. */
  public List<Problem> warnings() {
    return Problem.all(shard.warnings());
  }
}
