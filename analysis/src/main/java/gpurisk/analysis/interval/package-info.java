/** Finds the one checkpoint interval that is best on average over the uncertain inputs. */
package gpurisk.analysis.interval;
