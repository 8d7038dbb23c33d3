/** A run at each point of a grid of values. */
package gpurisk.analysis.sweep;
