package gpurisk.analysis.breakeven;

/**
 * The condition at one value of the varied path.
 *
 * @param figure the number that the condition tests
 * @param error the half-width of that number's 95% interval, or 0 if the result gives none
 * @param trials how many it is from
 */
public record ProbedPoint(double at, double figure, double error, boolean holds, long trials) {}
