package gpurisk.api;

import gpurisk.analysis.sweep.GridSweep;
import gpurisk.batch.BatchJob;
import gpurisk.batch.Shard;
import gpurisk.batch.ShardIndex;
import gpurisk.batch.ShardRunner;
import gpurisk.batch.StateFile;
import gpurisk.files.AtomicFile;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's or a sweep's trials are done: here, here with a state file, or on other machines.
 */
record Placement(@Nullable Path state, @Nullable RemoteRunner remote) {
  static final Placement HERE = new Placement(null, null);

  Placement withState(Path file) {
    return new Placement(Objects.requireNonNull(file), remote);
  }

  Placement withRemote(RemoteRunner runner) {
    return new Placement(state, Objects.requireNonNull(runner));
  }

  /** Returns the job, on the draws that any progress in the state file was made with. */
  BatchJob job(GridSweep sweep) {
    return new BatchJob(
        state == null
            ? sweep
            : new GridSweep(new StateFile(state).continuing(sweep.evaluator()), sweep.grid()));
  }

  /** Tells whether the work must be a {@link BatchJob}. */
  boolean isBatch() {
    return state != null || remote != null;
  }

  /** Refuses an argument that a batch can't honour. Without a state or a remote, it is a shard. */
  BadInput refuse(Parameter parameter, String advice) {
    String where =
        remote != null
            ? "on a cluster"
            : "with " + (state != null ? Parameter.STATE : Parameter.SHARD);
    return new BadInput(
        Code.CONFLICTING_ARGUMENTS, "", parameter + " can't be used " + where + advice);
  }

  /** Returns all of a job's trials. */
  Shard run(BatchJob job) throws IOException {
    if (remote != null && state != null) {
      throw refuse(Parameter.STATE, ", which runs a lost shard again");
    }
    return remote != null ? Shard.of(remote.run(job.bytes())) : run(job, ShardIndex.WHOLE);
  }

  /** Returns one shard's trials. */
  Shard run(BatchJob job, ShardIndex index) throws IOException {
    if (remote != null) {
      throw refuse(Parameter.SHARD, ", which makes its own shards");
    }
    ShardRunner runner = new ShardRunner(job, index);
    if (state == null) {
      return runner.finish();
    }
    AtomicFile.check(Parameter.STATE, state, job.evaluator().scenario().files());
    return new StateFile(state).finish(runner);
  }
}
