/**
 * The {@link gpurisk.analysis.Evaluator}, which takes values for inputs and gives the figures asked
 * for. Each question has a package over it, and its findings hold figures only.
 */
package gpurisk.analysis;
