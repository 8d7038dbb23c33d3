package gpurisk.problems;

/**
 * A number as someone typed it.
 *
 * @param symbol its currency sign, or empty
 * @param suffix such as % or k, or empty
 */
public record TypedNumber(double value, String symbol, String suffix) {}
