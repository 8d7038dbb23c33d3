package gpurisk.reports.check;

import gpurisk.analysis.InputFacts;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.check.AssumptionRegister;
import gpurisk.analysis.check.CheckFindings;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Table;
import java.util.List;

/** What a valid scenario assumes, and what it leaves out. */
public final class CheckReport {
  private CheckReport() {}

  public static Report of(CheckFindings result) {
    ScenarioFacts scenario = result.scenario();
    Wording wording = new Wording(scenario);
    Report report = wording.report(result);
    int uncertain = scenario.uncertainInputs().size();
    report
        .section("")
        .add(
            Block.lead(
                "The scenario is valid. It has "
                    + uncertain
                    + " uncertain "
                    + (uncertain == 1 ? "input." : "inputs.")))
        .addFull(Wording.warnings(result.warnings()));
    boolean monthly = scenario.inputs().stream().anyMatch(input -> input.monthly());
    report
        .section("Inputs")
        .add(inputs(result.register(), wording))
        .add(
            Block.note(
                Wording.CONVENTION
                    + (monthly
                        ? " An input marked * varies by month; its mean over the months is shown."
                        : "")));
    Table defaults = Table.of("", "Field", "Default");
    scenario.defaults().forEach(field -> defaults.row(field.path(), Cell.code(field.formula())));
    report.section("Defaults in force").add(defaults);
    Table correlations = Table.of("", "Between", "And", "Asked", "Achieved");
    for (CheckFindings.Achieved pair : result.correlations()) {
      correlations.row(
          pair.asked().first(),
          Cell.text(pair.asked().second()),
          DisplayUnit.NUMBER.cell(pair.asked().rank()),
          DisplayUnit.NUMBER.cell(pair.rank(), 0.015));
    }
    report.section("Rank correlations").add(correlations);
    List<String> leftOut = scenario.leftOut();
    report
        .section("Left out")
        .add(
            leftOut.isEmpty() && scenario.identity().model().equals("cluster")
                ? Block.paragraph(
                    "Nothing of utilization, networking, facility and power, or staff.")
                : Block.bullets(leftOut));
    return report;
  }

  private static Table inputs(AssumptionRegister register, Wording wording) {
    Table table = Table.of("", "Input", "P10", "P50", "P90");
    for (AssumptionRegister.Entry entry : register.entries()) {
      InputFacts input = entry.input();
      DisplayUnit unit = wording.unit(input);
      String label = input.path() + (input.monthly() ? " *" : "");
      if (input.isConstant()) {
        table.row(label, Cell.blank(), unit.cell(entry.percentile(50)).exact());
      } else {
        table.row(
            label, unit.cells(entry.percentile(10), entry.percentile(50), entry.percentile(90)));
      }
    }
    return table;
  }
}
