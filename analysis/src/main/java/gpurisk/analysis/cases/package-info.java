/** Repeats a question in the base and in each named case. */
package gpurisk.analysis.cases;
