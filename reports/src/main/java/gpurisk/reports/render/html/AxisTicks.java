package gpurisk.reports.render.html;

import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Scale;
import gpurisk.reports.render.common.AxisRange;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An axis with round ticks, as many as have room for their labels. */
record AxisTicks(AxisRange span, List<Double> ticks, List<String> labels, String title) {
  private static final int LABEL_GAP = 14;

  /** A vertical axis, stretched to end on ticks. */
  static AxisTicks vertical(Chart.Axis axis, AxisRange data) {
    return linear(axis, data, 5, true);
  }

  /** A horizontal axis so many pixels long, which ends where the data do. */
  static AxisTicks horizontal(Chart.Axis axis, AxisRange data, double length) {
    for (int count = (int) (length / 62); ; count--) {
      AxisTicks ruler =
          data.log() && data.max() / data.min() >= 10
              ? logarithmic(axis, data, Math.max(2, count))
              : linear(axis, data, Math.max(1, count), false);
      if (ruler.hasRoom(length)) {
        return ruler;
      }
      if (count <= 1) {
        return new AxisTicks(
            ruler.span, ruler.ticks.subList(0, 1), ruler.labels.subList(0, 1), ruler.title);
      }
    }
  }

  /** Where a value falls between the pixels of the axis's two ends. */
  double place(double value, double from, double to) {
    return from + Math.clamp(span.fraction(value), 0, 1) * (to - from);
  }

  /** Draws an x axis's labels and title below a y, and returns the y below them. */
  double drawBelow(Svg svg, double left, double right, double y) {
    svg.line("axis", left, y, right, y);
    for (int i = 0; i < ticks.size(); i++) {
      double x = place(ticks.get(i), left, right);
      double half = Svg.measure(labels.get(i)) / 2;
      svg.line("axis", x, y, x, y + 4);
      double inside = Math.max(half, Math.min(x, svg.width() - half));
      svg.text(inside, y + 17, Svg.Anchor.MIDDLE, "", labels.get(i));
    }
    svg.text((left + right) / 2, y + 36, Svg.Anchor.MIDDLE, "", Svg.clip(title, right - left));
    return y + 42;
  }

  /** The axis's label with its unit, unless the label or the ticks already say it. */
  static String title(Chart.Axis axis) {
    String unit = axis.unit().name();
    boolean singular = unit.equalsIgnoreCase(axis.label() + "s");
    boolean said = axis.label().toLowerCase(Locale.ROOT).contains(unit.toLowerCase(Locale.ROOT));
    if (said || singular) {
      return axis.label();
    }
    return axis.label() + (axis.label().endsWith(")") ? ", in " + unit : " (" + unit + ")");
  }

  /** Allows for an end label that is pushed inward to stay in the picture. */
  private boolean hasRoom(double length) {
    double widest = Svg.widest(labels);
    double needed = widest + Math.max(LABEL_GAP, widest / 2 - 8);
    for (int i = 1; i < ticks.size(); i++) {
      if (place(ticks.get(i), 0, length) - place(ticks.get(i - 1), 0, length) < needed) {
        return false;
      }
    }
    return true;
  }

  private static AxisTicks linear(Chart.Axis axis, AxisRange data, int count, boolean stretch) {
    DisplayUnit unit = axis.unit();
    double size = Math.max(Math.abs(data.min()), Math.abs(data.max()));
    double rough = data.max() / count - data.min() / count;
    if (size == 0) {
      return linear(axis, new AxisRange(0, 1, false), count, stretch);
    }
    if (!(rough > size * 1e-15 && rough > 1e-300 && rough < 1e307)) {
      String label = Scale.exact(unit, data.min()).bare(data.min());
      return new AxisTicks(data, List.of(data.min()), List.of(label), title(axis));
    }
    BigDecimal step = roundStep(rough, unit);
    double each = step.doubleValue();
    long first =
        (long)
            (stretch ? Math.floor(data.min() / each + 1e-9) : Math.ceil(data.min() / each - 1e-9));
    long last =
        (long)
            (stretch ? Math.ceil(data.max() / each - 1e-9) : Math.floor(data.max() / each + 1e-9));
    if (last < first) {
      return linear(axis, data, count + 1, stretch);
    }
    List<Double> ticks = new ArrayList<>();
    for (long i = first; i <= last; i++) {
      ticks.add(step.multiply(BigDecimal.valueOf(i)).doubleValue());
    }
    AxisRange span = stretch ? AxisRange.of(ticks) : data;
    Scale scale = Scale.ticks(unit, each, Math.max(-ticks.getFirst(), ticks.getLast()));
    return new AxisTicks(span, ticks, ticks.stream().map(scale::bare).toList(), title(axis));
  }

  /** 1, 2 or 5 times a power of ten; months go by quarters and years. */
  private static BigDecimal roundStep(double rough, DisplayUnit unit) {
    if (unit.equals(DisplayUnit.MONTHS) && rough > 0.3 && rough <= 24) {
      for (int months : new int[] {1, 2, 3, 6, 12, 24}) {
        if (months >= rough) {
          return BigDecimal.valueOf(months);
        }
      }
    }
    int power = (int) Math.floor(Math.log10(rough));
    double lead = rough / Math.pow(10, power);
    return BigDecimal.valueOf(lead <= 1.2 ? 1 : lead <= 2.8 ? 2 : lead <= 6.5 ? 5 : 10, -power);
  }

  private static AxisTicks logarithmic(Chart.Axis axis, AxisRange data, int count) {
    int first = (int) Math.floor(Math.log10(data.min()));
    int last = (int) Math.ceil(Math.log10(data.max()));
    double decades = Math.log10(data.max()) - Math.log10(data.min());
    int[] leads =
        decades * 3 <= count + 1
            ? new int[] {1, 2, 5}
            : decades * 2 <= count ? new int[] {1, 3} : new int[] {1};
    List<Double> ticks = new ArrayList<>();
    for (int power = first; power <= last; power += (int) Math.ceil(decades / count)) {
      for (int lead : leads) {
        double tick = BigDecimal.valueOf(lead, -power).doubleValue();
        if (tick >= data.min() * (1 - 1e-9) && tick <= data.max() * (1 + 1e-9)) {
          ticks.add(tick);
        }
      }
    }
    if (ticks.isEmpty()) {
      ticks.add(data.min());
    }
    List<String> labels = ticks.stream().map(t -> Scale.of(axis.unit(), 0, t).bare(t)).toList();
    return new AxisTicks(data, ticks, labels, title(axis) + ", log scale");
  }
}
