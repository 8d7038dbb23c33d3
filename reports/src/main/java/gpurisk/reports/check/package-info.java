/** The report of a scenario's assumptions. */
package gpurisk.reports.check;
