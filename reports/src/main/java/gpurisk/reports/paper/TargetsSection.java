package gpurisk.reports.paper;

import gpurisk.analysis.paper.JointConfidence;
import gpurisk.analysis.trials.Estimate;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;

/** Whether a training run meets a budget and a deadline. */
record TargetsSection(JointConfidence targets, DisplayUnit money) {
  Section section() {
    String budget = money.exact(targets.budget());
    String deadline = DisplayUnit.DAYS.exact(targets.deadline());
    Table chances =
        Table.of("", "Target", "Chance")
            .row("Costs at most " + budget, cell(targets.withinBudget(), "within_budget"))
            .row("Takes at most " + deadline, cell(targets.onTime(), "on_time"))
            .row("Both", cell(targets.both(), "both"))
            .emphasiseIf(true)
            .byColumn();
    Section section =
        Section.of("Budget and deadline")
            .add(
                Block.paragraph(
                    "The chance that the run finishes within "
                        + deadline
                        + " and also costs at most "
                        + budget
                        + " is "
                        + DisplayUnit.SHARE.rough(targets.both().value())
                        + "."),
                chances);
    if (targets.budgets().size() * targets.deadlines().size() > 1) {
      section.add(grid());
    }
    return section.add(
        Block.note(
            "From "
                + DisplayUnit.COUNT.exact(targets.trials())
                + " trials. A budget or deadline that was not given is its own percentile at the"
                + " paper's confidence, rounded up."));
  }

  private HeatMap grid() {
    HeatMap grid =
        HeatMap.of(
            "Chance of meeting both",
            DisplayUnit.SHARE.axis("Chance"),
            "Budget",
            "Deadline (days)",
            targets.deadlines().stream().map(DisplayUnit.NUMBER::exact).toList());
    for (int row = targets.budgets().size() - 1; row >= 0; row--) {
      grid.row(
          money.exact(targets.budgets().get(row)),
          targets.chances().get(row).stream().mapToDouble(Double::doubleValue).toArray());
    }
    return grid;
  }

  private static Cell cell(Estimate chance, String key) {
    return DisplayUnit.SHARE
        .cell(chance.value(), Math.max(chance.error(), 0.001))
        .at("targets." + key);
  }
}
