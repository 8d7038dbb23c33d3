package gpurisk.engine.tally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedCountsTest {
  /** At five digits, HdrHistogram has a bucket for each whole number up to twice this. */
  private static final int HALF = 100_000;

  @ParameterizedTest
  @CsvSource({"1, 1, 1", "256, 128, 1", "20000, 128, 1", "20000, 3000, 9", "3000, 100000, 38"})
  void countsAgreeWithHdrHistogram(int additions, int reach, int bits) {
    SplittableRandom random = new SplittableRandom(1);
    Histogram library = new Histogram(2 * HALF, 5);
    PagedCounts[] halves = {new PagedCounts(), new PagedCounts()};
    for (int i = 0; i < additions; i++) {
      int key = random.nextInt(-reach, reach);
      long count = 1 + random.nextLong(1L << random.nextInt(bits));
      library.recordValueWithCount(key + HALF, count);
      halves[i % 2].add(key, count);
    }
    PackedCounts counts = halves[0].packed().plus(halves[1].packed());
    assertThat(counts.total()).isEqualTo(library.getTotalCount());
    long before = 0;
    for (PackedCounts.Cursor bucket = counts.cursor(); bucket.next(); before += bucket.count()) {
      assertThat(bucket.count()).isEqualTo(library.getCountAtValue(bucket.key() + HALF));
      assertThat(counts.upTo(bucket.key() - 1)).isEqualTo(before);
      assertThat(counts.atRank(before + 1).key()).isEqualTo(bucket.key());
      assertThat(counts.atRank(before + bucket.count()).key()).isEqualTo(bucket.key());
    }
    assertThat(before).isEqualTo(library.getTotalCount());
  }

  @Test
  void bucketsThatNoTrialsCouldGiveAreRefused() {
    PackedCounts.Builder builder = new PackedCounts.Builder();
    builder.add(5, 1);
    assertThatIllegalArgumentException().isThrownBy(() -> builder.add(5, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.add(6, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.add(6, PackedCounts.MOST));
  }
}
