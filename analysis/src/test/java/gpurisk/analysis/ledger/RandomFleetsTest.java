package gpurisk.analysis.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Runs;
import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RandomFleetsTest {
  private static final int TRIALS = 16;

  @Test
  void theEngineAgreesWithAPlainLedgerAndWithItsOwn() {
    int sometimesOrdered = 0;
    int fedBack = 0;
    for (int seed = 0; seed < 200; seed++) {
      PlainFleet fleet = new PlainFleet(seed);
      Evaluator evaluator = Runs.evaluator(fleet.yaml()).withTrials(TRIALS);
      CompiledScenario compiled = evaluator.compile();
      double[][] work = byMonth(evaluator, compiled, "work");
      double[][] price = byMonth(evaluator, compiled, "price");
      List<String> names = compiled.outputs().stream().map(CompiledOutput::name).toList();
      double[][] found =
          evaluator
              .trials()
              .first(compiled.outputs().stream().map(CompiledOutput::value).toList(), TRIALS);
      for (int trial = 0; trial < TRIALS; trial++) {
        for (Map.Entry<String, Double> plain : fleet.play(work[trial], price[trial]).entrySet()) {
          assertThat(found[names.indexOf(plain.getKey())][trial])
              .as("%s in trial %d of%n%s", plain.getKey(), trial, fleet.yaml())
              .isCloseTo(plain.getValue(), within(1e-4));
        }
      }
      sometimesOrdered +=
          (int)
              names.stream()
                  .filter(
                      name ->
                          name.endsWith(".bought")
                              && Arrays.stream(found[names.indexOf(name)]).distinct().count() == 2)
                  .count();
      fedBack += compiled.gain().orElseThrow().value().fedBack() ? 1 : 0;
      if (seed % 4 == 0) {
        LedgerFindings ledger =
            seed % 40 == 0
                ? LedgerAnalysis.singleGuess(evaluator)
                : LedgerAnalysis.trial(evaluator, 3);
        assertThat(ledger.books().orElseThrow().untied()).as(fleet.yaml()).isEmpty();
      }
    }
    assertThat(sometimesOrdered).isGreaterThan(20);
    assertThat(fedBack).isGreaterThan(50);
  }

  /** Returns each trial's values, by month from 1. */
  private static double[][] byMonth(
      Evaluator evaluator, CompiledScenario compiled, String variable) {
    Expr value = compiled.assumption(variable).orElseThrow().value();
    double[][] months =
        evaluator
            .trials()
            .first(
                IntStream.rangeClosed(0, compiled.months().horizon())
                    .mapToObj(m -> value.at(Math.max(m, 1)))
                    .toList(),
                TRIALS);
    return IntStream.range(0, TRIALS)
        .mapToObj(trial -> Arrays.stream(months).mapToDouble(month -> month[trial]).toArray())
        .toArray(double[][]::new);
  }
}
