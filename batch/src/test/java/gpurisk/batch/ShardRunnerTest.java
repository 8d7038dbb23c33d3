package gpurisk.batch;

import static gpurisk.batch.Jobs.AWKWARD;
import static gpurisk.batch.Jobs.CLUSTER;
import static gpurisk.batch.Jobs.evaluator;
import static gpurisk.batch.Jobs.job;
import static gpurisk.batch.Jobs.refused;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.analysis.Evaluator;
import gpurisk.engine.run.Progress;
import gpurisk.problems.Code;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardRunnerTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "resale=0,2,0.1"})
  void workPassesThroughASaveAfterEveryBlock(String vary) throws IOException {
    Evaluator clamped = evaluator(CLUSTER, 9000, "power.idle_share=uniform(-0.002, 0.5)");
    byte[] state = {};
    for (int saves = 0; ; saves++) {
      Evaluator evaluator = clamped.with(Jobs.ENGINE.workers(1 + saves % 2, new Progress()));
      BatchJob job = vary.isEmpty() ? job(evaluator) : job(evaluator, vary);
      ShardRunner work = new ShardRunner(job, ShardIndex.WHOLE);
      if (saves > 0) {
        work.resume("state", new ByteArrayInputStream(state));
      }
      if (work.isDone()) {
        assertThat(saves).isGreaterThan(2);
        assertThat(work.shard().bytes())
            .isEqualTo(new ShardRunner(job, ShardIndex.WHOLE).finish().bytes());
        return;
      }
      work.advance(() -> true);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      work.save(out);
      state = out.toByteArray();
    }
  }

  @Test
  void aFailedTrialIsNamedByItsPlaceInTheWholeRun() {
    BatchJob job = job(evaluator(AWKWARD, 8192, "outputs.y=ln(x)"));
    Shard second = new ShardRunner(job, new ShardIndex(2, 2)).finish();
    assertThat(refused(() -> job.check(second), Code.NOT_A_NUMBER, "outputs.y").getMessage())
        .containsPattern("is not a number in trial 4\\d{3}\\b");
  }
}
