package gpurisk.reports.render;

import static gpurisk.reports.render.Samples.USD;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.Csv;
import org.junit.jupiter.api.Test;

class CsvRendererTest {
  @Test
  void aPrimaryTableIsTheWholeFile() {
    Table points =
        Table.of("Points", "gpus", "tco", "problem")
            .row(DisplayUnit.COUNT.cell(8), USD.cell(-31_512_345.125))
            .row(DisplayUnit.COUNT.cell(0), USD.cell(Double.NaN), Cell.text("too few, by 1"))
            .primary();
    Table other = Table.of("", "a").row("b");

    assertThat(Samples.text(ReportFormat.CSV, Samples.of(Block.lead("Hello"), other, points)))
        .isEqualTo("gpus,tco,problem\n8,-31512345.125,\n0,,\"too few, by 1\"\n");
  }

  @Test
  void otherwiseEachCellIsALine() {
    Table table =
        Table.of("Range", "Output", "P50", "P90", "Source")
            .row(
                "Payback",
                DisplayUnit.MONTHS.cell(38, 0.5),
                DisplayUnit.MONTHS.cell(Samples.NEVER),
                Cell.text("=1+1"))
            .flagIf(true);

    assertThat(Samples.text(ReportFormat.CSV, Samples.of(table)))
        .isEqualTo(
            """
            section,table,row,label,column,value,error,unit,text
            ,Range,1,Payback,P50,38,0.5,months,
            ,Range,1,Payback,P90,,,months,never
            ,Range,1,Payback,Source,,,,'=1+1
            ,Range,1,Payback,Flag,,,,!
            """);
  }

  @Test
  void awkwardNamesKeepItRectangular() {
    String unquoted =
        Samples.text(ReportFormat.CSV, Samples.awkward(20)).replaceAll("\"[^\"]*\"", "");

    assertThat(unquoted.lines())
        .hasSizeGreaterThan(200)
        .allSatisfy(line -> assertThat(line.split(",", -1)).hasSize(9));
  }

  @Test
  void formulasStayText() {
    assertThat(Csv.text("+1")).isEqualTo("'+1");
    assertThat(Csv.text("-1+A1")).isEqualTo("'-1+A1");
    assertThat(Csv.text("\t@SUM(\"x\")")).isEqualTo("\"'\t@SUM(\"\"x\"\")\"");
    assertThat(Csv.text("-1.5")).isEqualTo("-1.5");
  }
}
