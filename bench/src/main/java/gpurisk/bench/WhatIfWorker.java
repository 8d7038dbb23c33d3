package gpurisk.bench;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.RunFigure;
import gpurisk.analysis.trials.Estimate;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.analysis.trials.Sampling;
import gpurisk.engine.run.Engine;
import gpurisk.problems.Parameter;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Evaluates a figure of one scenario again and again, on one thread, as an optimiser does. A
 * request is the figure's path, the Sobol trials, the seed, and a field with the value to hold it
 * at. The reply is the figure and its stated error.
 */
public final class WhatIfWorker {
  private final Evaluator base;
  private final Map<String, RunFigure> figures;

  private WhatIfWorker(String file, Engine engine) {
    base =
        new Evaluator(
            new LoadedScenario(ScenarioText.open(file, InputStream.nullInputStream())),
            Overrides.BASE,
            RunSettings.DEFAULT.withSampling(Sampling.SOBOL),
            engine.workers());
    figures = RunFigure.byPath(base.compile(), base.settings());
  }

  /** Takes the scenario's file, which is first read within the first request. */
  public static void main(String[] args) throws IOException {
    try (Engine engine = new Engine(1)) {
      Map<String, WhatIfWorker> loaded = new HashMap<>();
      Worker.serve(
          request -> {
            Estimate found =
                loaded
                    .computeIfAbsent(args[0], file -> new WhatIfWorker(file, engine))
                    .evaluate(request);
            return () -> (found.value() + " " + found.error()).getBytes(StandardCharsets.UTF_8);
          });
    }
  }

  private Estimate evaluate(String[] request) {
    RunFigure figure = Objects.requireNonNull(figures.get(request[0]), request[0]);
    Evaluator point =
        base.with(
                base.settings()
                    .withTrials(Long.parseLong(request[1]))
                    .withSeed(Long.parseLong(request[2])))
            .holding(Parameter.VARY, request[3], Double.parseDouble(request[4]), false);
    return figure.in(point.withoutDoubts(point.compile(), List.of(figure))).orElseThrow();
  }
}
