package gpurisk.api;

import gpurisk.batch.BatchJob;
import gpurisk.batch.Shard;
import gpurisk.batch.ShardIndex;
import gpurisk.engine.run.Workers;
import java.io.IOException;
import java.util.function.Function;

/** Asks for one part of a run or a sweep. */
final class ShardRequest extends Request<ShardResult> {
  private final Function<Workers, BatchJob> whole;
  private final Placement placement;
  private final ShardIndex index;

  ShardRequest(
      int threads, Function<Workers, BatchJob> whole, Placement placement, int index, int count) {
    super(threads);
    this.whole = whole;
    this.placement = placement;
    this.index = InvalidInputException.translating(() -> new ShardIndex(index, count));
  }

  @Override
  ShardResult answer(Workers workers) throws IOException {
    BatchJob job = whole.apply(workers);
    Shard shard = placement.run(job, index);
    job.check(shard);
    return new ShardResult(shard);
  }
}
