package gpurisk.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Findings;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.analysis.sweep.SweepPoint;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import gpurisk.scenarios.compile.CompiledScenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** A run or a sweep, as work that can be cut into shards, saved and put together again. */
public final class BatchJob {
  final SweepGrid sweep;
  final CompiledScenario compiled;
  final JobFingerprint stamp;

  /**
   * Checks a sweep, or a run if there are no axes.
   *
   * @throws BadInput if nothing in it compiles
   */
  public BatchJob(SweepGrid sweep) {
    this.sweep = sweep;
    compiled = sweep.plan();
    StringBuilder grid = new StringBuilder();
    sweep.axes().forEach(axis -> grid.append(axis.path()).append(axis.formulas()));
    sweep.dataHashes().forEach(grid::append);
    stamp =
        new JobFingerprint(
            RunSettings.VERSION,
            compiled.identity().name(),
            compiled.identity().sha256(),
            evaluator().settings(),
            grid.isEmpty()
                ? ""
                : UUID.nameUUIDFromBytes(grid.toString().getBytes(UTF_8)).toString(),
            sweep.size());
  }

  /** Reads what {@link #write} wrote on another machine. */
  public static BatchJob read(InputStream in, Workers workers) throws IOException {
    return Envelope.JOB.read(
        "the job",
        in,
        body -> {
          RunSettings settings = JobFormat.settings(body);
          return JobFormat.read(body).job(settings, workers);
        });
  }

  /** Writes all that another machine needs in order to run a slot. */
  public void write(OutputStream out) throws IOException {
    Envelope.JOB.write(
        out,
        body -> {
          JobFormat.write(body, evaluator().settings());
          JobFormat.write(body, recipe());
        });
  }

  public Evaluator evaluator() {
    return sweep.evaluator();
  }

  /** Does all of it in this process. */
  public Findings run() {
    return result(run(ShardIndex.WHOLE));
  }

  public Shard run(ShardIndex slot) {
    ShardRunner work = new ShardRunner(this, slot);
    work.advance(() -> false);
    return work.shard();
  }

  /**
   * Returns what one process would have: a {@link RunSummary} or a {@link SweepTable}.
   *
   * @param whole every slot's shard, added up
   * @throws BadInput if a run is refused. A sweep keeps the refusals in their points.
   */
  public Findings result(Shard whole) {
    if (!whole.isWhole() || whole.pieces.size() != sweep.size()) {
      throw new IllegalArgumentException("a part of the job is missing");
    }
    List<Diagnostic> notes = new ArrayList<>();
    if (!whole.stamp.version().equals(RunSettings.VERSION)) {
      notes.add(
          new Diagnostic(
              Place.of(""), "", "the trials were run by gpurisk " + whole.stamp.version()));
    } else if (!whole.stamp.equals(stamp)) {
      throw new IllegalArgumentException("its scenario is not the one that was run");
    }
    if (!stamp.isSweep()) {
      return PointRun.result(
          evaluator(), compiled, Objects.requireNonNull(whole.pieces.get(0)), notes);
    }
    List<SweepPoint> points = new ArrayList<>();
    whole.pieces.forEach((point, piece) -> points.add(finish(point, piece)));
    return new SweepTable(sweep, compiled, points, notes);
  }

  /**
   * Refuses a run as soon as one of its shards fails. A sweep goes on past an impossible point.
   *
   * @throws BadInput with what went wrong in the shard's trials
   */
  public void check(Shard shard) {
    if (!stamp.isSweep() && shard.pieces.get(0) instanceof PointResult.Failed failed) {
      throw new BadInput(failed.problems());
    }
  }

  JobDefinition recipe() {
    // Sobol's dimensions come from every case and option, which may read data files of their own.
    var _ = evaluator().sampler();
    return new JobDefinition(
        evaluator().scenario().archive(), evaluator().overrides(), sweep.axes());
  }

  private SweepPoint finish(int point, PointResult piece) {
    return switch (piece) {
      case PointResult.Finished finished -> finished.point();
      case PointResult.Failed failed -> SweepPoint.impossible(failed.problems());
      case PointResult.Counted counted -> {
        try {
          Evaluator evaluator = sweep.at(point);
          yield SweepPoint.of(PointRun.result(evaluator, evaluator.plan(), counted, List.of()));
        } catch (BadInput refused) {
          yield SweepPoint.impossible(refused.problems());
        }
      }
    };
  }
}
