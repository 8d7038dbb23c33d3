/**
 * The report of a search for the best plan: the choice, what is nearly as good, and the frontier.
 */
package gpurisk.reports.optimize;
