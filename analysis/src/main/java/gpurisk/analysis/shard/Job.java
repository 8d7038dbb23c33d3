package gpurisk.analysis.shard;

import static java.nio.charset.StandardCharsets.UTF_8;

import gpurisk.analysis.Result;
import gpurisk.analysis.Settings;
import gpurisk.analysis.Study;
import gpurisk.analysis.run.RunResult;
import gpurisk.analysis.sweep.Point;
import gpurisk.analysis.sweep.Sweep;
import gpurisk.analysis.sweep.SweepResult;
import gpurisk.engine.run.Workers;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** A run or a sweep, as work that can be cut into shards, saved and put together again. */
public final class Job {
  final Sweep sweep;
  final Plan plan;
  final Stamp stamp;

  /**
   * Checks a sweep, or a run if there are no axes.
   *
   * @throws BadInput if nothing in it compiles
   */
  public Job(Sweep sweep) {
    this.sweep = sweep;
    plan = sweep.plan();
    StringBuilder grid = new StringBuilder();
    sweep.axes().forEach(axis -> grid.append(axis.path()).append(axis.formulas()));
    sweep.dataHashes().forEach(grid::append);
    stamp =
        new Stamp(
            Settings.VERSION,
            plan.identity().name(),
            plan.identity().sha256(),
            study().settings(),
            grid.isEmpty()
                ? ""
                : UUID.nameUUIDFromBytes(grid.toString().getBytes(UTF_8)).toString(),
            sweep.size());
  }

  /** Reads what {@link #write} wrote on another machine. */
  public static Job read(InputStream in, Workers workers) throws IOException {
    return Envelope.JOB.read(
        "the job",
        in,
        body -> {
          Settings settings = RecipeFormat.settings(body);
          return RecipeFormat.read(body).job(settings, workers);
        });
  }

  /** Writes all that another machine needs in order to run a slot. */
  public void write(OutputStream out) throws IOException {
    Envelope.JOB.write(
        out,
        body -> {
          RecipeFormat.write(body, study().settings());
          RecipeFormat.write(body, recipe());
        });
  }

  public Study study() {
    return sweep.study();
  }

  /** Does all of it in this process. */
  public Result run() {
    return result(run(Slot.WHOLE));
  }

  public Shard run(Slot slot) {
    Work work = new Work(this, slot);
    work.advance(() -> false);
    return work.shard();
  }

  /**
   * Returns what one process would have: a {@link RunResult} or a {@link SweepResult}.
   *
   * @param whole every slot's shard, added up
   * @throws BadInput if a run is refused. A sweep keeps the refusals in their points.
   */
  public Result result(Shard whole) {
    if (!whole.isWhole() || whole.pieces.size() != sweep.size()) {
      throw new IllegalArgumentException("a part of the job is missing");
    }
    List<Problem> notes = new ArrayList<>();
    if (!whole.stamp.version().equals(Settings.VERSION)) {
      notes.add(
          new Problem(Place.of(""), "", "the trials were run by gpurisk " + whole.stamp.version()));
    } else if (!whole.stamp.equals(stamp)) {
      throw new IllegalArgumentException("its scenario is not the one that was run");
    }
    if (!stamp.isSweep()) {
      return Part.result(study(), plan, Objects.requireNonNull(whole.pieces.get(0)), notes);
    }
    List<Point> points = new ArrayList<>();
    whole.pieces.forEach((point, piece) -> points.add(finish(point, piece)));
    return new SweepResult(sweep, plan, points, notes);
  }

  /**
   * Refuses a run as soon as one of its shards fails. A sweep goes on past an impossible point.
   *
   * @throws BadInput with what went wrong in the shard's trials
   */
  public void check(Shard shard) {
    if (!stamp.isSweep() && shard.pieces.get(0) instanceof Piece.Failed failed) {
      throw new BadInput(failed.problems());
    }
  }

  Recipe recipe() {
    // Sobol's dimensions come from every case and option, which may read data files of their own.
    var _ = study().sampler();
    return new Recipe(study().scenario().archive(), study().selection(), sweep.axes());
  }

  private Point finish(int point, Piece piece) {
    return switch (piece) {
      case Piece.Finished finished -> finished.point();
      case Piece.Failed failed -> Point.impossible(failed.problems());
      case Piece.Counted counted -> {
        try {
          Study study = sweep.at(point);
          yield Point.of(Part.result(study, study.plan(), counted, List.of()));
        } catch (BadInput refused) {
          yield Point.impossible(refused.problems());
        }
      }
    };
  }
}
