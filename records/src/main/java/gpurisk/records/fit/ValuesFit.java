package gpurisk.records.fit;

import gpurisk.records.fit.FormulaWriter.Support;
import gpurisk.records.series.Series;
import gpurisk.records.table.RecordFile;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A distribution for any column of numbers. A scenario draws an input once a trial, so for dated
 * readings it describes their long-run level, and otherwise one more value like them.
 *
 * @param level null when the values have no dates
 * @param periods the means that the level rests on
 */
public record ValuesFit(
    SampleSummary summary,
    FittedDistribution scatter,
    @Nullable FittedRange level,
    List<PeriodMean> periods,
    String formula,
    String yaml,
    Basis basis)
    implements Fit {

  /** Fits a series that was read from {@code source}. */
  public static ValuesFit of(RecordFile source, Series series) {
    double[] sorted = SampleSummary.sorted(series.values());
    SampleSummary summary = SampleSummary.of(source, series, sorted);
    Support support = Support.of(sorted[0], sorted[sorted.length - 1], summary.share());
    FittedDistribution scatter = FittedDistribution.of(sorted, support);
    List<String> notes = new ArrayList<>(series.notes());
    List<String> warnings = new ArrayList<>(UnitWarnings.warnings(series, summary));
    DoubleSummaryStatistics times = Arrays.stream(series.times()).summaryStatistics();
    LocalDate last = series.isDated() ? PeriodMean.date(times.getMax()) : null;
    List<PeriodMean> periods =
        times.getMax() > times.getMin()
            ? PeriodMean.means(
                series.times(),
                series.values(),
                new double[0],
                PeriodMean.stretches(times.getMin(), times.getMax()))
            : List.of();
    FittedRange level = null;
    String formula = scatter.formula();
    String note = String.format(Locale.ROOT, "One more value like these %,d.", sorted.length);
    if (periods.size() >= 3) {
      level = support.narrow(Autoregression.of(PeriodMean.withoutStubs(periods)).level());
      formula = FormulaWriter.of(level, support);
      note =
          String.format(
              Locale.ROOT,
              "The long-run level of %,d readings, %s to %s.",
              sorted.length,
              PeriodMean.date(times.getMin()),
              last);
      // Each reading stands for the time until the next, so three monthly readings cover three
      // months.
      double days =
          (times.getMax() - times.getMin()) / PeriodMean.DAY * sorted.length / (sorted.length - 1);
      if (days < PeriodMean.THREE_MONTHS_IN_DAYS - 1) {
        warnings.add(PeriodMean.tooShort(days));
      }
      notes.add(
          "The values are dated, so this is the uncertainty of their long-run level. For a single"
              + " reading or quote, use "
              + scatter.formula());
    } else {
      explain(scatter, series, notes, warnings);
    }
    if (series.name().matches("(?i).*(utilization\\.gpu|gpu_util|gputl).*")) {
      notes.add(
          "NVIDIA's utilization is the share of time in which any kernel ran. It doesn't say how"
              + " much of the GPU was used, or whether the work was kept.");
    }
    String file = Basis.name(source);
    YamlSnippet yaml = new YamlSnippet(UnitWarnings.source(file, series), last);
    yaml.line(0, "variables:").field(1, yaml.name(series.name(), "fitted"), formula, note);
    Basis basis = new Basis(file, series.skips(), notes, warnings).doubting(sorted.length);
    return new ValuesFit(summary, scatter, level, periods, formula, yaml.toString(), basis);
  }

  private static void explain(
      FittedDistribution scatter, Series series, List<String> notes, List<String> warnings) {
    if (scatter.candidates().isEmpty()) {
      warnings.add(
          "A family needs five distinct values, so the formula repeats the values themselves. It"
              + " can't go beyond them, as the next one may.");
    } else if (!scatter.fitted()) {
      notes.add("No family fits well, so the formula follows the values themselves.");
    }
    if (series.isDated()) {
      warnings.add(
          "The values fall on too few dates to show a long-run level. This is the spread of single"
              + " values.");
    } else if (series.values().length > 200) {
      notes.add(
          "This is the spread of single values. If they are readings over time, include their dates"
              + " to get the long-run level, which is what a scenario needs.");
    }
  }
}
