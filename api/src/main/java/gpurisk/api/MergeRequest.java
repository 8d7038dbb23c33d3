package gpurisk.api;

import gpurisk.analysis.paper.PaperAnalysis;
import gpurisk.analysis.run.FinishedRun;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.batch.ShardMerger;
import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Limits;
import gpurisk.problems.Parameter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Asks for what one process would have given, from every shard of a run or a sweep. The answer is a
 * {@link Result}, a {@link PaperResult} or a {@link SweepResult}.
 */
public final class MergeRequest extends Request<Answer> {
  private final List<Path> shards;
  private final @Nullable PaperOptions paper;

  private MergeRequest(List<Path> shards, @Nullable PaperOptions paper, int threads) {
    super(threads);
    this.shards = shards;
    this.paper = paper;
  }

  /**
   * Returns the request to merge these files, which may be in any order.
   *
   * @throws InvalidInputException if there are none
   */
  public static MergeRequest of(List<Path> shards) {
    if (shards.isEmpty()) {
      throw InvalidInputException.of(Code.MISSING_SHARD, "", "there are no shards to merge");
    }
    return new MergeRequest(List.copyOf(shards), null, Limits.THREADS);
  }

  /**
   * Returns a copy that makes the paper of a run. A sweep has none, and takes only the usual
   * options.
   */
  public MergeRequest withPaper(PaperOptions options) {
    return new MergeRequest(shards, Objects.requireNonNull(options), threads());
  }

  /** Returns a copy that uses at most this many threads. */
  public MergeRequest withThreads(int threads) {
    return new MergeRequest(shards, paper, Simulation.checkedThreads(threads));
  }

  @Override
  Answer answer(Workers workers) {
    ShardMerger merger = new ShardMerger();
    for (Path shard : shards) {
      workers.checkCancelled();
      merger.add(shard);
    }
    return merger.result(workers, this::ofRun, this::ofSweep);
  }

  private Answer ofRun(FinishedRun run) {
    boolean isPart = !run.evaluator().settings().only().isEmpty();
    if (isPart && paper != null && !paper.isUsual()) {
      throw new BadInput(
          Code.NOT_APPLICABLE,
          "",
          "the shards were run with "
              + Parameter.ONLY
              + ", which leaves no paper, budget or deadline");
    }
    return paper == null || isPart
        ? new Result(run.summary())
        : new PaperResult(PaperAnalysis.of(run, paper.scope(run.evaluator())));
  }

  private Answer ofSweep(SweepTable table) {
    if (paper != null && !paper.isUsual()) {
      throw new BadInput(
          Code.NOT_APPLICABLE,
          "",
          "the shards are of a sweep, which has no paper, budget or deadline");
    }
    return new SweepResult(table);
  }
}
