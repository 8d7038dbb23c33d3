package gpurisk.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.sample.RandomSampler;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirstFaultTest {
  private static final int TRIALS = 200_000;

  @Test
  void theFirstFailingTrialIsNamedOnAnyThreadCount() {
    Expr value = new Graph().draw(new Draw("u", false)).minus(1e-4).ln();
    RandomSampler sampler = new RandomSampler(3);
    double[] all = TrialValues.of(List.of(value), sampler, 0, TRIALS, new Engine(1).workers())[0];
    int first =
        IntStream.range(0, TRIALS).filter(i -> Double.isNaN(all[i])).findFirst().orElseThrow();
    for (int threads : new int[] {1, 2, 16}) {
      TallyingRun simulation =
          new TallyingRun(
              List.of(value), List.of(), List.of(), sampler, TRIALS, new Engine(threads).workers());
      assertThat(catchThrowableOfType(TrialFault.class, () -> simulation.run(0, TRIALS)).trial())
          .isEqualTo(first);
    }
  }
}
