package gpurisk.reports.run;

import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import java.util.List;
import java.util.Set;

/** A run on one screen. */
public final class RunReport {
  /** The models' outputs that the terminal leaves to the other formats. */
  private static final Set<String> DETAILS =
      Set.of(
          "capex_total",
          "opex_total",
          "residual_value",
          "monthly_benefit",
          "present_cost",
          "burst_cost",
          "useful_gpu_hours",
          "energy_kwh",
          "optimal_interval_minutes",
          "financing_npv");

  private RunReport() {}

  public static Report of(RunSummary result) {
    Wording wording = new Wording(result.compiled());
    RunTables tables = new RunTables(result);
    List<OutputSummary> headline =
        result.outputs().stream()
            .filter(
                outcome ->
                    !DETAILS.contains(outcome.name())
                        || result.compiled().modelOutput(outcome.name()).isEmpty())
            .toList();
    Report report = wording.report(result.settings(), result);
    Section section =
        report
            .section("")
            .add(Block.lead(RunVerdict.of(result)))
            .addFull(Wording.warnings(result.warnings()), tables.percentiles("", result.outputs()))
            .addTerminal(tables.percentiles("", headline))
            .add(Block.note(Wording.CONVENTION), tables.chances());
    if (!result.main().isProbability() && result.main().summary().sd() != 0) {
      section.add(Histograms.histogram(result.main(), wording.unit(result.main())));
    }
    section.add(tables.breakdown(""));
    result.checkpoint().ifPresent(advice -> section.add(Block.paragraph(RunVerdict.of(advice))));
    return report;
  }
}
