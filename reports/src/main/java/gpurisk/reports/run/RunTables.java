package gpurisk.reports.run;

import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.models.declare.Role;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Table;
import gpurisk.scenarios.read.KeyPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** The tables of a run's figures. */
public record RunTables(RunSummary result, Wording wording) {
  public RunTables(RunSummary result) {
    this(result, new Wording(result.scenario()));
  }

  /** Returns P10, P50, P90, any percentile that was asked for, and the mean of these outputs. */
  public Table percentiles(String title, List<OutputSummary> outcomes) {
    TreeSet<Double> percents = new TreeSet<>(result.settings().percentiles());
    RunSettings.DEFAULT.percentiles().forEach(percents::remove);
    percents.addAll(List.of(10.0, 50.0, 90.0));
    List<String> heads = new ArrayList<>(List.of("Output"));
    percents.forEach(
        percent -> heads.add(OutputSummary.key(percent).replace('p', 'P').replace('_', '.')));
    heads.add("Mean");
    Table table = Table.of(title, heads);
    for (OutputSummary outcome : outcomes) {
      if (!outcome.isProbability()) {
        String path = "outputs." + outcome.name() + ".";
        List<Cell> cells = new ArrayList<>(List.of(Cell.text(outcome.output().label())));
        percents.forEach(
            percent ->
                cells.add(
                    wording.percentile(outcome, percent).at(path + OutputSummary.key(percent))));
        cells.add(wording.mean(outcome).at(path + "mean"));
        table.row(cells);
      }
    }
    return table;
  }

  /** Returns the chance of each of the user's comparisons. */
  public Table chances() {
    return chances(result.figures().outputs());
  }

  public Table chances(List<OutputSummary> outcomes) {
    Table table = Table.of("", "Condition", "Chance");
    for (OutputSummary outcome : outcomes) {
      if (outcome.isProbability()) {
        // A pool with a set month is ordered for certain, and not just in every trial so far.
        boolean certain =
            outcome.role() == Role.ORDERED
                && outcome.summary().sd() == 0
                && !hasRule(result.scenario(), outcome);
        Cell.Figure chance = wording.mean(outcome).at("outputs." + outcome.name() + ".mean");
        table.row(outcome.output().label(), certain ? chance.exact() : chance.withError());
      }
    }
    return table;
  }

  /** Tells whether a rule orders the pool that an output is about. */
  public static boolean hasRule(ScenarioFacts scenario, OutputSummary ofPool) {
    return scenario.input(KeyPaths.parent(ofPool.name()) + ".buy_when").isPresent();
  }

  /** Returns the categories, dearest first. */
  public Table breakdown(String title) {
    Table table = Table.of(title, "Cost", "P10", "P50", "P90", "Mean");
    List<OutputSummary> used =
        result.figures().breakdown().stream()
            .filter(part -> part.summary().min() != 0 || part.summary().max() != 0)
            .sorted(Comparator.comparingDouble(part -> -part.summary().mean()))
            .toList();
    for (OutputSummary part : used) {
      table.row(Wording.category(part.name()), cells(part, "breakdown."));
    }
    return used.isEmpty()
        ? table
        : table.total("Total", cells(result.figures().main(), "outputs."));
  }

  private Cell[] cells(OutputSummary outcome, String group) {
    String path = group + outcome.name() + ".";
    return new Cell[] {
      wording.percentile(outcome, 10).at(path + "p10"),
      wording.percentile(outcome, 50).at(path + "p50"),
      wording.percentile(outcome, 90).at(path + "p90"),
      wording.mean(outcome).at(path + "mean")
    };
  }
}
