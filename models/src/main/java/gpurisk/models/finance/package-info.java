/** Discounting, loans, depreciation and the internal rate of return. */
package gpurisk.models.finance;
