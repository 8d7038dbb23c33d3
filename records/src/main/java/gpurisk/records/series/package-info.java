/** One column or row of numbers, perhaps dated, such as GPU metrics or prices. */
package gpurisk.records.series;
