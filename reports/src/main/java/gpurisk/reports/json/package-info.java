/**
 * Each result's JSON. One declaration of its shape gives both the JSON and its schema, so the two
 * can't disagree.
 */
package gpurisk.reports.json;
