package gpurisk.models;

import java.util.List;

/**
 * The paths of the fields that give a model's months their meaning.
 *
 * @param horizon a constant whole number: how many months there are
 * @param start the months that pass before {@code ramp} begins
 * @param decisions tests that are made each month, and so may not look ahead
 */
public record TimeFields(String horizon, String start, List<String> decisions) {}
