package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/** A bar from zero for each item, with a whisker from its P10 to its P90 if it has them. */
public final class Bars implements Chart {
  /** Low and high are NaN for a bar with no whisker. */
  public record Bar(String label, double value, double low, double high, boolean emphasised) {
    public boolean hasRange() {
      return !Double.isNaN(low) && !Double.isNaN(high);
    }
  }

  private final String title;
  private final String itemHead;
  private final String valueHead;
  private final Axis axis;
  private final boolean upright;
  private final List<Bar> bars = new ArrayList<>();

  private Bars(String title, String itemHead, String valueHead, Axis axis, boolean upright) {
    this.title = title;
    this.itemHead = itemHead;
    this.valueHead = valueHead;
    this.axis = axis;
    this.upright = upright;
  }

  /**
   * Level bars, for named items such as categories or options.
   *
   * @param itemHead what the items are: "Category"
   * @param valueHead what a bar's length is: "Mean" or "P50"
   */
  public static Bars horizontal(String title, String itemHead, String valueHead, Axis axis) {
    return new Bars(title, itemHead, valueHead, axis, false);
  }

  /** Upright bars, for periods with short labels such as "Year 1". */
  public static Bars columns(String title, String itemHead, String valueHead, Axis axis) {
    return new Bars(title, itemHead, valueHead, axis, true);
  }

  public Bars bar(String label, double value) {
    return bar(label, value, Double.NaN, Double.NaN);
  }

  public Bars bar(String label, double value, double p10, double p90) {
    bars.add(new Bar(label, value, p10, p90, false));
    return this;
  }

  /** Emphasises the bar just added. */
  public Bars emphasiseIf(boolean condition) {
    Bar last = bars.removeLast();
    bars.add(new Bar(last.label, last.value, last.low, last.high, condition));
    return this;
  }

  @Override
  public String title() {
    return title;
  }

  public String valueHead() {
    return valueHead;
  }

  public Axis axis() {
    return axis;
  }

  public boolean isUpright() {
    return upright;
  }

  public List<Bar> bars() {
    return List.copyOf(bars);
  }

  public boolean hasRanges() {
    return bars.stream().anyMatch(Bar::hasRange);
  }

  @Override
  public boolean isEmpty() {
    return bars.isEmpty();
  }

  @Override
  public Table table() {
    if (valueHead.equals("P50") && hasRanges()) {
      Table inOrder = Table.of(title, itemHead, "P10", valueHead, "P90").byColumn();
      for (Bar bar : bars) {
        inOrder
            .row(bar.label, axis.unit().cells(bar.low, bar.value, bar.high))
            .emphasiseIf(bar.emphasised);
      }
      return inOrder;
    }
    Table table =
        hasRanges()
            ? Table.of(title, itemHead, valueHead, "P10", "P90")
            : Table.of(title, itemHead, valueHead);
    for (Bar bar : bars) {
      Cell[] cells =
          bar.hasRange()
              ? axis.unit().cells(bar.value, bar.low, bar.high)
              : axis.unit().cells(bar.value);
      table.row(bar.label, cells).emphasiseIf(bar.emphasised);
    }
    return table.byColumn();
  }
}
