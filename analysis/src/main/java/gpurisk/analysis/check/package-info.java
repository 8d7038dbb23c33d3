/** Validates a scenario under every option and case, and makes its register of assumptions. */
package gpurisk.analysis.check;
