/**
 * Turns settings and formulas into a graph: resolves names, applies functions, correlates inputs
 * and checks ranges. It reports every mistake at once.
 */
package gpurisk.scenarios.compile;
