/** Ranks options on common random numbers, with paired differences and regret. */
package gpurisk.analysis.compare;
