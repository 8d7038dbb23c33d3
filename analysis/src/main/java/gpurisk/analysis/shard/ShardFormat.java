package gpurisk.analysis.shard;

import gpurisk.analysis.Estimate;
import gpurisk.analysis.checkpoint.Recommendation;
import gpurisk.analysis.sweep.Point;
import gpurisk.analysis.sweep.Spread;
import gpurisk.analysis.sweep.Sweep;
import gpurisk.engine.tally.Totals;
import gpurisk.models.Unit;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The stored layout of a shard's body. A state file's is the same, with pieces left unfinished. */
final class ShardFormat {
  private static final int FINISHED = 0;
  private static final int FAILED = 1;
  private static final int COUNTED = 2;

  private ShardFormat() {}

  static void write(Packer out, Shard shard) {
    Stamp stamp = shard.stamp;
    List.of(stamp.version(), stamp.name(), stamp.sha256()).forEach(out::text);
    RecipeFormat.write(out, stamp.settings());
    out.text(stamp.grid());
    out.whole(stamp.points());
    out.whole(shard.count);
    out.list(shard.slots.stream().boxed().toList(), (_, slot) -> out.whole(slot));
    out.optional(shard.recipe, RecipeFormat::write);
    out.map(shard.pieces, (_, point) -> out.whole(point), ShardFormat::writePiece);
  }

  static Shard read(Unpacker in) {
    Stamp stamp =
        new Stamp(
            in.text(),
            in.text(),
            in.text(),
            RecipeFormat.settings(in),
            in.text(),
            in.small(1, Sweep.MOST_POINTS));
    int count = in.small(1, Slot.MOST);
    BitSet slots = new BitSet();
    in.list(_ -> in.small(1, count)).forEach(slots::set);
    Unpacker.require(!slots.isEmpty(), "it has no number");
    Optional<Recipe> recipe = in.optional(RecipeFormat::read);
    Map<Integer, Piece> pieces = in.map(_ -> in.small(0, stamp.points() - 1), ShardFormat::piece);
    return new Shard(stamp, count, slots, recipe, new TreeMap<>(pieces));
  }

  private static void writePiece(Packer out, Piece piece) {
    switch (piece) {
      case Piece.Finished(Point point) -> {
        out.whole(FINISHED);
        out.list(point.outputs(), ShardFormat::writeSpread);
        out.optional(point.payback(), ShardFormat::writeEstimate);
        out.optional(point.checkpoint(), ShardFormat::writeAdvice);
        out.list(point.warnings(), ShardFormat::writeProblem);
      }
      case Piece.Failed failed -> {
        out.whole(FAILED);
        out.whole(failed.from());
        out.list(failed.problems(), ShardFormat::writeProblem);
      }
      case Piece.Counted counted -> {
        out.whole(COUNTED);
        out.whole(counted.trials());
        out.map(counted.totals(), Packer::text, TotalsFormat::write);
        out.map(counted.clamped(), Packer::text, Packer::whole);
        out.optional(counted.advice(), ShardFormat::writeAdvice);
      }
    }
  }

  private static Piece piece(Unpacker in) {
    int kind = in.small(FINISHED, COUNTED);
    if (kind == FINISHED) {
      return new Piece.Finished(
          new Point(
              in.list(ShardFormat::spread),
              in.optional(ShardFormat::estimate),
              in.optional(ShardFormat::advice),
              in.list(ShardFormat::problem),
              List.of()));
    }
    long trials = in.whole(0, Limits.TRIALS);
    if (kind == FAILED) {
      List<Problem> problems = in.list(ShardFormat::problem);
      Unpacker.require(!problems.isEmpty(), "a failure has no cause");
      return new Piece.Failed(trials, problems);
    }
    Map<String, Totals> totals = in.map(Unpacker::text, TotalsFormat::read);
    Unpacker.require(
        totals.values().stream().allMatch(each -> each.trials() == trials),
        "its counts don't add up");
    return new Piece.Counted(
        trials,
        totals,
        in.map(Unpacker::text, _ -> in.whole(0, trials)),
        in.optional(ShardFormat::advice));
  }

  private static void writeSpread(Packer out, Spread spread) {
    List.of(spread.name(), spread.label(), spread.unit().name()).forEach(out::text);
    for (Estimate each : List.of(spread.mean(), spread.p10(), spread.p50(), spread.p90())) {
      writeEstimate(out, each);
    }
  }

  private static Spread spread(Unpacker in) {
    return new Spread(
        in.text(),
        in.text(),
        Unit.valueOf(in.text()),
        estimate(in),
        estimate(in),
        estimate(in),
        estimate(in));
  }

  private static void writeEstimate(Packer out, Estimate estimate) {
    out.number(estimate.value());
    out.number(estimate.error());
  }

  private static Estimate estimate(Unpacker in) {
    return new Estimate(in.number(), in.number());
  }

  private static void writeAdvice(Packer out, Recommendation advice) {
    out.number(advice.minutes());
    out.number(advice.shortestMinutes());
    out.number(advice.longestMinutes());
    out.number(advice.efficiency());
  }

  private static Recommendation advice(Unpacker in) {
    return new Recommendation(in.number(), in.number(), in.number(), in.number());
  }

  private static void writeProblem(Packer out, Problem problem) {
    out.text(problem.place().source());
    out.whole(problem.place().line());
    out.whole(problem.place().column());
    out.text(problem.field());
    out.text(problem.message());
  }

  private static Problem problem(Unpacker in) {
    Place place =
        new Place(in.text(), in.small(0, Integer.MAX_VALUE), in.small(0, Integer.MAX_VALUE));
    return new Problem(place, in.text(), in.text());
  }
}
