/**
 * Finds where a condition turns as one input varies, by bracketing and root finding on common
 * random numbers.
 */
package gpurisk.analysis.breakeven;
