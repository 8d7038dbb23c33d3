/** The reports of what records say about an assumption. */
package gpurisk.reports.fit;
