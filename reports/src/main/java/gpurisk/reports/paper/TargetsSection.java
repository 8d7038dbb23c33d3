package gpurisk.reports.paper;

import gpurisk.analysis.Estimate;
import gpurisk.analysis.paper.Targets;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.Unit;

/** Whether a training run meets a budget and a deadline. */
record TargetsSection(Targets targets, Unit money) {
  Section section() {
    String budget = money.exact(targets.budget());
    String deadline = Unit.DAYS.exact(targets.deadline());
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
                        + Unit.SHARE.rough(targets.both().value())
                        + "."),
                chances);
    if (targets.budgets().size() * targets.deadlines().size() > 1) {
      section.add(grid());
    }
    return section.add(
        Block.note(
            "From "
                + Unit.COUNT.exact(targets.trials())
                + " trials. A budget or deadline that was not given is its own percentile at the"
                + " paper's confidence, rounded up."));
  }

  private HeatMap grid() {
    HeatMap grid =
        HeatMap.of(
            "Chance of meeting both",
            Unit.SHARE.axis("Chance"),
            "Budget",
            "Deadline (days)",
            targets.deadlines().stream().map(Unit.NUMBER::exact).toList());
    for (int row = targets.budgets().size() - 1; row >= 0; row--) {
      grid.row(
          money.exact(targets.budgets().get(row)),
          targets.chances().get(row).stream().mapToDouble(Double::doubleValue).toArray());
    }
    return grid;
  }

  private static Cell cell(Estimate chance, String key) {
    return Unit.SHARE.cell(chance.value(), Math.max(chance.error(), 0.001)).at("targets." + key);
  }
}
