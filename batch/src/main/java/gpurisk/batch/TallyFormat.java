package gpurisk.batch;

import gpurisk.engine.tally.BucketGrid;
import gpurisk.engine.tally.PackedCounts;
import gpurisk.engine.tally.Scrambles;
import gpurisk.engine.tally.TallySnapshot;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stored layout of one output's tally. */
final class TallyFormat {
  private TallyFormat() {}

  static void write(BinaryWriter out, TallySnapshot totals) {
    BucketGrid grid = totals.grid();
    out.number(grid.centre());
    out.number(grid.step());
    out.number(grid.unit());
    out.truth(grid.whole());
    out.numbers(grid.repeated());
    writeCounts(out, totals.buckets());
    out.optional(totals.small(), TallyFormat::writeCounts);
    writeSum(out, totals.sums().plain());
    writeSum(out, totals.sums().squares());
    out.whole(totals.extremes().minusInfinities());
    out.whole(totals.extremes().infinities());
    out.number(totals.extremes().min());
    out.number(totals.extremes().max());
    out.optional(
        totals.scrambles(),
        (_, scrambles) -> {
          Arrays.stream(scrambles.counts()).forEach(out::whole);
          out.list(scrambles.sums(), TallyFormat::writeSum);
        });
  }

  static TallySnapshot read(BinaryReader in) {
    BucketGrid grid =
        new BucketGrid(in.number(), in.number(), in.number(), in.truth(), in.numbers());
    return TallySnapshot.of(
        grid,
        counts(in),
        in.format() < 3 ? Optional.empty() : in.optional(TallyFormat::counts),
        new TallySnapshot.Sums(sum(in), sum(in)),
        new TallySnapshot.Extremes(in.whole(), in.whole(), in.number(), in.number()),
        in.format() < 4 ? Optional.empty() : in.optional(TallyFormat::scrambles));
  }

  private static Scrambles scrambles(BinaryReader in) {
    long[] counts = new long[Scrambles.BINS * Scrambles.COUNT];
    Arrays.setAll(counts, _ -> in.whole());
    return new Scrambles(counts, in.list(_ -> new BigInteger(in.blob())));
  }

  /** The gaps between keys come together, and then the counts, since like deflates with like. */
  private static void writeCounts(BinaryWriter out, PackedCounts counts) {
    out.whole(counts.size());
    long last = Integer.MIN_VALUE;
    for (PackedCounts.Cursor bucket = counts.cursor(); bucket.next(); last = bucket.key()) {
      out.whole(bucket.key() - last);
    }
    for (PackedCounts.Cursor bucket = counts.cursor(); bucket.next(); ) {
      out.whole(bucket.count());
    }
  }

  private static PackedCounts counts(BinaryReader in) {
    int[] keys = new int[in.size(2)];
    long last = Integer.MIN_VALUE;
    for (int i = 0; i < keys.length; i++) {
      last += in.whole(1, Integer.MAX_VALUE - last);
      keys[i] = (int) last;
    }
    PackedCounts.Builder counts = new PackedCounts.Builder();
    for (int key : keys) {
      counts.add(key, in.whole());
    }
    return counts.build();
  }

  private static void writeSum(BinaryWriter out, @Nullable BigInteger sum) {
    out.blob(sum == null ? new byte[0] : sum.toByteArray());
  }

  private static @Nullable BigInteger sum(BinaryReader in) {
    byte[] bytes = in.blob();
    return bytes.length == 0 ? null : new BigInteger(bytes);
  }
}
