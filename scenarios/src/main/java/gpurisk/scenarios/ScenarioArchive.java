package gpurisk.scenarios;

import gpurisk.scenarios.read.DataExtracts;
import gpurisk.scenarios.read.ScenarioText;
import java.util.List;

/**
 * All that a scenario has read, so that it can be opened again where its files are not.
 *
 * @param sources its own text, then that of each file that it extends
 */
public record ScenarioArchive(List<ScenarioText> sources, DataExtracts extracts) {}
