package gpurisk.scenarios;

import gpurisk.scenarios.read.Extracts;
import gpurisk.scenarios.read.Source;
import java.util.List;

/**
 * All that a scenario has read, so that it can be opened again where its files are not.
 *
 * @param sources its own text, then that of each file that it extends
 */
public record Archive(List<Source> sources, Extracts extracts) {}
