package gpurisk.engine.tally;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderStatisticsTest {
  @Test
  void agreesWithAFullSort() {
    SplittableRandom random = new SplittableRandom(1);
    for (DoubleSupplier source :
        List.<DoubleSupplier>of(
            random::nextGaussian,
            () -> Math.rint(random.nextGaussian()),
            () -> Math.exp(60 * random.nextGaussian()),
            () -> Double.MAX_VALUE * random.nextDouble(-1, 1),
            () -> Double.MIN_VALUE * random.nextInt(900),
            () -> 7)) {
      double[] values = DoubleStream.generate(source).limit(1500).toArray();
      OrderStatistics found = new OrderStatistics(values);
      double[] sorted = Arrays.stream(values).sorted().toArray();
      assertThat(found.repeated())
          .isEqualTo(
              IntStream.range(1, sorted.length)
                  .filter(i -> sorted[i] == sorted[i - 1])
                  .mapToDouble(i -> sorted[i] + 0.0)
                  .distinct()
                  .toArray());
      assertThat(IntStream.range(0, sorted.length).mapToDouble(found::at).toArray())
          .isEqualTo(sorted);
    }
  }
}
