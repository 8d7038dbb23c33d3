package gpurisk.batch;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.sweep.GridSweep;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.run.Workers;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.ScenarioArchive;
import gpurisk.scenarios.read.Overrides;
import java.util.List;

/** What it takes to make a job again on a machine that has none of its files. */
record JobDefinition(ScenarioArchive archive, Overrides overrides, List<SweepAxis> axes) {
  BatchJob job(RunSettings settings, Workers workers) {
    return new BatchJob(
        new GridSweep(
            new Evaluator(new LoadedScenario(archive), overrides, settings, workers),
            new SweepGrid(axes)));
  }
}
