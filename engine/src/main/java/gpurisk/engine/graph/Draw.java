package gpurisk.engine.graph;

/**
 * A uniform random variate: one number in (0, 1) for each trial. All randomness enters a graph
 * through these, so scenarios that share a key get common random numbers.
 *
 * @param key the name that decides the numbers
 * @param seed whether the number only seeds a stream (monthly shocks, failures), so that spreading
 *     it evenly would gain nothing
 */
public record Draw(String key, boolean seed) {}
