package gpurisk.scenarios.compile;

import gpurisk.scenarios.read.Overrides;

/**
 * What a result says of its scenario.
 *
 * @param sha256 covers the settings after overrides, and the data files, but not the layout or the
 *     labels
 */
public record ScenarioIdentity(
    String name,
    String description,
    String model,
    String currency,
    String sha256,
    Overrides overrides,
    Labels labels,
    PaperHead head) {}
