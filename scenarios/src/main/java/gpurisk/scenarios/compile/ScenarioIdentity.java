package gpurisk.scenarios.compile;

/**
 * What a result says of its scenario.
 *
 * @param sha256 covers the settings after overrides, and the data files, but not the layout
 */
public record ScenarioIdentity(
    String name, String description, String model, String currency, String sha256) {}
