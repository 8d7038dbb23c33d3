package gpurisk.analysis.sweep;

import gpurisk.problems.NumberGrammar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values of a range, as a user would type them. It works in decimals, so that 0.1..0.5:5 passes
 * through 0.3, and makes each value only when it is asked for.
 */
public final class SpacedValues extends AbstractList<String> {
  private static final MathContext DIGITS = new MathContext(12);
  private static final Pattern STEP = Pattern.compile("(?i)\\s*step\\s*=(.*)");

  /** "Any number" is a multiple of a power of ten, with at least 10^this of them in the range. */
  private static final int FINENESS = 5;

  /** A range as it was typed, but for its spacing. */
  private record Ends(BigDecimal low, BigDecimal high, String symbol, boolean percent) {
    BigDecimal span() {
      return high.subtract(low);
    }
  }

  private final Ends ends;
  private final int size;
  private final IntFunction<BigDecimal> values;

  /** The spacing, where the range stands for any number between its ends. */
  private final @Nullable BigDecimal grain;

  private SpacedValues(
      Ends ends, int size, IntFunction<BigDecimal> values, @Nullable BigDecimal grain) {
    this.ends = ends;
    this.size = size;
    this.values = values;
    this.grain = grain;
  }

  /**
   * Reads the parts of a range.
   *
   * @param text the whole axis, for messages
   * @param spacing a count, {@code step=S}, or null for any number
   */
  static SpacedValues parse(String text, String low, String high, @Nullable String spacing) {
    Matcher step = STEP.matcher(spacing == null ? "" : spacing);
    List<String> typed = step.matches() ? List.of(low, high, step.group(1)) : List.of(low, high);
    List<BigDecimal> numbers =
        typed.stream()
            .map(
                each ->
                    BigDecimal.valueOf(
                        NumberGrammar.parse(each)
                            .orElseThrow(
                                () ->
                                    SweepAxis.refusal(
                                        text,
                                        "a range is two numbers and a count or a step, as in"
                                            + " 40%..80%:5 or 64..512:step=8"))))
            .toList();
    boolean percent = String.join("", typed).contains("%");
    for (int i = 0; i < typed.size(); i++) {
      if (percent
          && !typed.get(i).contains("%")
          && numbers.get(i).abs().doubleValue() > (i < 2 ? 1 : 0.999)) {
        throw SweepAxis.refusal(
            text,
            step.matches()
                ? "only some of its numbers are percentages; write % after each"
                : "only one end is a percentage; write % after both");
      }
    }
    String symbol = String.join("", typed).replaceAll("[^$€£¥]", "");
    if (symbol.chars().distinct().count() > 1) {
      throw SweepAxis.refusal(text, "its ends are in different currencies");
    }
    Ends ends =
        new Ends(
            numbers.get(0),
            numbers.get(1),
            symbol.substring(0, Math.min(symbol.length(), 1)),
            percent);
    if (spacing != null && !step.matches()) {
      return counted(text, ends, NumberGrammar.parse(spacing).orElse(0));
    }
    if (ends.span().signum() <= 0) {
      throw SweepAxis.refusal(text, "the lower end must come first, and be below the other");
    }
    return step.matches() ? stepped(text, ends, numbers.getLast()) : continuous(ends);
  }

  /** Tells whether it stands for any number between its ends. */
  public boolean isContinuous() {
    return grain != null;
  }

  /**
   * Returns just the whole numbers of a continuous range, if it has from 2 to a sweep's limit of
   * them.
   */
  public Optional<SpacedValues> wholeNumbers() {
    BigDecimal first = ends.low.setScale(0, RoundingMode.CEILING);
    double count = ends.high.setScale(0, RoundingMode.FLOOR).subtract(first).doubleValue() + 1;
    return count < 2 || count > SweepGrid.MOST_POINTS
        ? Optional.empty()
        : Optional.of(
            new SpacedValues(ends, (int) count, i -> first.add(BigDecimal.valueOf(i)), null));
  }

  /**
   * Returns the values of a continuous range next to one of its own with ever more digits, the
   * roundest first.
   */
  public List<Integer> roundings(int index) {
    List<Integer> near = new ArrayList<>();
    for (int digits = FINENESS; digits > 0 && grain != null; digits--) {
      for (RoundingMode way :
          List.of(RoundingMode.HALF_EVEN, RoundingMode.FLOOR, RoundingMode.CEILING)) {
        BigDecimal rounded = values.apply(index).setScale(grain.scale() - digits, way);
        near.add(
            Math.clamp(
                rounded.subtract(floor(ends.low, grain)).divide(grain).longValue(), 0, size - 1));
      }
    }
    return near.stream().distinct().toList();
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public String get(int index) {
    BigDecimal value = values.apply(Objects.checkIndex(index, size));
    return (value.signum() < 0 ? "-" : "")
        + ends.symbol
        + value.abs().movePointRight(ends.percent ? 2 : 0).stripTrailingZeros().toPlainString()
        + (ends.percent ? "%" : "");
  }

  private static SpacedValues counted(String text, Ends ends, double count) {
    if (count < 2 || count > SweepGrid.MOST_POINTS || count != Math.rint(count)) {
      throw SweepAxis.refusal(
          text, "the count must be a whole number from 2 to the limit of 100,000");
    }
    BigDecimal steps = BigDecimal.valueOf((long) count - 1);
    return new SpacedValues(
        ends,
        (int) count,
        i ->
            ends.low
                .multiply(steps)
                .add(ends.span().multiply(BigDecimal.valueOf(i)))
                .divide(steps, DIGITS),
        null);
  }

  private static SpacedValues stepped(String text, Ends ends, BigDecimal step) {
    if (step.signum() <= 0 || step.compareTo(ends.span()) > 0) {
      throw SweepAxis.refusal(text, "the step must be above 0, and at most the width of the range");
    }
    double count = ends.span().divide(step, 0, RoundingMode.FLOOR).doubleValue() + 1;
    if (count > SweepGrid.MOST_POINTS) {
      throw SweepAxis.refusal(text, "the step gives more values than the limit of 100,000");
    }
    return new SpacedValues(
        ends, (int) count, i -> ends.low.add(step.multiply(BigDecimal.valueOf(i))), null);
  }

  private static SpacedValues continuous(Ends ends) {
    BigDecimal grain =
        BigDecimal.ONE.scaleByPowerOfTen(
            ends.span().precision() - ends.span().scale() - 1 - FINENESS);
    BigDecimal first = floor(ends.low, grain);
    int size = ends.high.subtract(first).divide(grain, 0, RoundingMode.CEILING).intValueExact() + 1;
    return new SpacedValues(
        ends,
        size,
        i -> first.add(grain.multiply(BigDecimal.valueOf(i))).max(ends.low).min(ends.high),
        grain);
  }

  private static BigDecimal floor(BigDecimal value, BigDecimal grain) {
    return value.setScale(grain.scale(), RoundingMode.FLOOR);
  }
}
