package gpurisk.reports.render;

import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.BudgetLookup;
import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Histogram;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.TornadoChart;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.TimeZone;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportFormatTest {
  private static final double[] EXTREMES = {
    0,
    -0.0,
    1,
    -1,
    0.1 + 0.2,
    0.3,
    1e-9,
    1e12,
    1e12 + 1,
    1e300,
    -1e300,
    1e-300,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    -Double.MAX_VALUE,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY
  };

  @ParameterizedTest
  @EnumSource
  void neitherClockNorLocaleChangesAByte(ReportFormat format) {
    byte[] first = Samples.bytes(format, Samples.paper());
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));

      assertThat(Samples.bytes(format, Samples.paper())).isEqualTo(first);
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "HTML", "MARKDOWN", "CSV"})
  @Tag("slow")
  @Tag("slow")
  void extremeValuesLeaveNoTraceOfArithmetic(ReportFormat format) {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 300; trial++) {
      double[] values = random.ints(3, 0, EXTREMES.length).mapToDouble(i -> EXTREMES[i]).toArray();
      DisplayUnit unit =
          List.of(Samples.USD, DisplayUnit.SHARE, DisplayUnit.MONTHS, DisplayUnit.COUNT)
              .get(trial % 4);
      String text = Samples.text(format, everyChart(unit, values, trial % 3 == 0));

      assertThat(text.split("<script>", 2)[0])
          .as(Arrays.toString(values))
          .doesNotContain("NaN", "Infinity", "E17");
    }
  }

  private static Report everyChart(DisplayUnit unit, double[] v, boolean log) {
    Chart.Axis axis = unit.axis("x");
    double[] sorted = Arrays.stream(v).sorted().toArray();
    double[] edges = Samples.map(sorted, x -> Double.isFinite(x) ? x : 0);
    Arrays.sort(edges);
    return Samples.of(
        Table.of("", "a", "b").row(unit.cell(v[0], v[1]).withError(), unit.cell(v[2]).exact()),
        Histogram.of("", axis, edges, new double[] {0.4, 0.6}).marker("m", v[0]),
        LineChart.of("", log ? axis.log() : axis, axis)
            .line("a", sorted, v)
            .band("b", "c", sorted, v, sorted)
            .marker("m", v[1])
            .level("l", v[2]),
        TornadoChart.of("", axis, v[0]).swing("a", v[1], v[2]),
        Bars.horizontal("", "a", "b", axis).bar("a", v[0], v[1], v[2]),
        Bars.columns("", "a", "b", axis).bar("a", v[0], v[1], v[2]),
        HeatMap.of("", axis, "a", "b", unit.formatAll(v)).row("a", v),
        BudgetLookup.of("a", unit, new double[] {0, 0.5, 1}, sorted));
  }
}
