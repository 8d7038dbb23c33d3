/**
 * What several formats share: the text of cells and raw numbers, the cleaning and wrapping of text,
 * axis ranges, and charts as tables.
 */
package gpurisk.reports.render.common;
