package gpurisk.analysis.shard;

import gpurisk.analysis.Settings;
import gpurisk.analysis.Study;
import gpurisk.analysis.sweep.Axis;
import gpurisk.analysis.sweep.Sweep;
import gpurisk.engine.run.Workers;
import gpurisk.scenarios.Archive;
import gpurisk.scenarios.Scenario;
import gpurisk.scenarios.Selection;
import java.util.List;

/** What it takes to make a job again on a machine that has none of its files. */
record Recipe(Archive archive, Selection selection, List<Axis> axes) {
  Job job(Settings settings, Workers workers) {
    return new Job(new Sweep(new Study(new Scenario(archive), selection, settings, workers), axes));
  }
}
