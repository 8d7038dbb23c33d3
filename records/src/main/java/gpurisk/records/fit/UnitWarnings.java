package gpurisk.records.fit;

import gpurisk.problems.Parameter;
import gpurisk.records.series.Series;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Catches series that are in another unit than the scenario's field for them. */
final class UnitWarnings {
  private static final String SHARES =
      ".*(utili[sz]ation|\\butil\\b|_util|goodput|efficiency|mfu|sm_?act|share).*";

  private UnitWarnings() {}

  /** Tells whether values from 0 to 1 are shares: 0.12 may as well be a price. */
  static boolean isShare(Series series, double most) {
    return series.share() || (most <= 1 && label(series).matches(SHARES));
  }

  /** Returns the reader's doubts about a series, and any about its unit. */
  static List<String> warnings(Series series, SampleSummary summary) {
    return Stream.concat(series.warnings().stream(), ofUnit(series, summary).stream()).toList();
  }

  private static List<String> ofUnit(Series series, SampleSummary summary) {
    String label = label(series);
    if (series.share() && series.scale() <= 0.01) {
      return List.of(
          "These percentages were already read as shares, and "
              + Parameter.SCALE
              + " has shrunk them again. Leave"
              + " it out.");
    }
    if (series.scale() != 1 || series.share()) {
      return List.of();
    }
    if (label.matches(".*(/|per[ _])(mwh|megawatt).*")) {
      return List.of(
          "These prices are per MWh. For price_per_kwh, give " + Parameter.SCALE + " 0.001.");
    }
    if (label.matches(".*(\\bcents?\\b|\\bct/|¢).*")) {
      return List.of(
          "These prices are in cents. For a scenario's prices, give " + Parameter.SCALE + " 0.01.");
    }
    return label.matches(SHARES) && summary.p90() > 1 && summary.p90() <= 100
        ? List.of(
            "These look like percentages with no % sign. For a share, give "
                + Parameter.SCALE
                + " 0.01.")
        : List.of();
  }

  /** Names the file, the series and any conversion, for a field's evidence. */
  static String source(String file, Series series) {
    return file
        + ", "
        + series.name()
        + (series.scale() == 1 ? "" : ", times " + FormulaWriter.exact(series.scale()));
  }

  private static String label(Series series) {
    return (series.name() + " " + series.unit()).toLowerCase(Locale.ROOT);
  }
}
