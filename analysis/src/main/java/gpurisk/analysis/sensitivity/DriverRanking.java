package gpurisk.analysis.sensitivity;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import java.util.List;

/**
 * What drives one output.
 *
 * @param outcome the output with every input uncertain
 * @param indexTrials the trials behind the indices
 * @param inputs by total index, then by swing, the largest first
 */
public record DriverRanking(
    ScenarioFacts scenario,
    RunSettings settings,
    OutputSummary outcome,
    long indexTrials,
    List<Influence> inputs,
    List<Diagnostic> warnings)
    implements Findings {}
