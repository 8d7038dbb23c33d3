package gpurisk.batch;

import gpurisk.analysis.Findings;
import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one or more of a job's slots gave. Shards add up to the same in any order. */
public final class Shard {
  final JobFingerprint stamp;
  final int count;

  /** The slots that it holds, from 1. */
  final BitSet slots;

  /** Only the first slot carries this, since a merge needs every slot anyway. */
  final Optional<JobDefinition> recipe;

  final SortedMap<Integer, PointResult> pieces;

  Shard(
      JobFingerprint stamp,
      int count,
      BitSet slots,
      Optional<JobDefinition> recipe,
      SortedMap<Integer, PointResult> pieces) {
    this.stamp = stamp;
    this.count = count;
    this.slots = slots;
    this.recipe = recipe;
    this.pieces = pieces;
  }

  /**
   * Reads what {@link #write} wrote, in this release or an earlier one.
   *
   * @param name what messages call it
   * @throws BadInput if it is anything else
   */
  public static Shard read(String name, InputStream in) throws IOException {
    return Envelope.SHARD.read(name, in, ShardFormat::read);
  }

  public void write(OutputStream out) throws IOException {
    Envelope.SHARD.write(out, body -> ShardFormat.write(body, this));
  }

  /** Says why the other shard, which is "it", is no part of this one's job. */
  Optional<String> differenceOf(Shard other) {
    return other
        .stamp
        .differenceFrom(stamp)
        .or(
            () ->
                count == other.count
                    ? Optional.empty()
                    : Optional.of("it is one of " + other.count + " shards, not of " + count));
  }

  /**
   * Returns both together.
   *
   * @throws IllegalArgumentException unless they are different parts of one job
   */
  public Shard plus(Shard other) {
    if (differenceOf(other).isPresent() || slots.intersects(other.slots)) {
      throw new IllegalArgumentException("the shards are not different parts of one job");
    }
    BitSet both = (BitSet) slots.clone();
    both.or(other.slots);
    SortedMap<Integer, PointResult> all = new TreeMap<>(pieces);
    other.pieces.forEach((point, piece) -> all.merge(point, piece, PointResult::join));
    return new Shard(stamp, count, both, recipe.or(() -> other.recipe), all);
  }

  /** Makes the job again from what its first slot carries. */
  public BatchJob job(Workers workers) {
    return recipe
        .orElseThrow(() -> new IllegalArgumentException("it has no scenario"))
        .job(stamp.settings(), workers);
  }

  /** Tells whether it holds every slot, and so can give a {@link Findings}. */
  boolean isWhole() {
    return slots.cardinality() == count;
  }
}
