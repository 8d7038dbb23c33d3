/** Finds the reasons, beyond its stated error, not to trust a figure. */
package gpurisk.analysis.doubts;
