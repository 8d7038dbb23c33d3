/** One simulation with every output on, to a number of trials or to a precision. */
package gpurisk.analysis.run;
