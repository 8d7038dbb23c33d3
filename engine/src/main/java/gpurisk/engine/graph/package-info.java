/**
 * The expression graph of one trial. Equal terms are shared by hash-consing, and each carries its
 * bounds by interval arithmetic.
 */
package gpurisk.engine.graph;
