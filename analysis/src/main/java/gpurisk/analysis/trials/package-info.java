/**
 * Runs a compiled scenario's trials with its range checks, and summarises each output with its
 * sampling error.
 */
package gpurisk.analysis.trials;
