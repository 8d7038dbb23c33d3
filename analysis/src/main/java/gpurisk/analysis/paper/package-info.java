/**
 * The analyses of the committee's paper: contingency, its Euler allocation, joint confidence and
 * cash flow over time.
 */
package gpurisk.analysis.paper;
