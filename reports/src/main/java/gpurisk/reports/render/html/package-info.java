/** A report as one self-contained web page, with its charts as inline SVG. */
package gpurisk.reports.render.html;
