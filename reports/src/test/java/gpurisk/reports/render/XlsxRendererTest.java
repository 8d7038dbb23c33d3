package gpurisk.reports.render;

import static gpurisk.reports.render.Samples.USD;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.junit.jupiter.api.Test;

class XlsxRendererTest {
  private static ReadableWorkbook open(Report report) throws IOException {
    return new ReadableWorkbook(
        new ByteArrayInputStream(Samples.bytes(ReportFormat.XLSX, report)),
        new ReadingOptions(true, false));
  }

  @Test
  void figuresAreNumbersWithFormatsAndNamesAreText() throws IOException {
    Table table =
        Table.of("", "Item", "Cost", "Chance", "Payback")
            .row(
                "=1+1",
                USD.cell(31_512_345.678),
                DisplayUnit.SHARE.cell(0.9997, 0.00003).withError(),
                DisplayUnit.MONTHS.cell(Samples.NEVER));

    try (ReadableWorkbook workbook = open(Samples.of(table))) {
      List<Cell> cells = workbook.getFirstSheet().read().get(1).stream().toList();

      assertThat(cells)
          .extracting(Cell::getType)
          .containsExactly(
              CellType.STRING, CellType.NUMBER, CellType.NUMBER, CellType.NUMBER, CellType.STRING);
      assertThat(cells.get(0).asString()).isEqualTo("=1+1");
      assertThat(cells.get(1).asNumber()).isEqualByComparingTo("31512345.678");
      assertThat(cells.subList(1, 4))
          .extracting(Cell::getDataFormatString)
          .containsExactly("\"$\"#,##0", "0.00%", "0.000%");
      assertThat(cells.get(4).asString()).isEqualTo("never");
    }
  }

  @Test
  void sheetNamesAreLegalAndDistinct() throws IOException {
    try (ReadableWorkbook workbook = open(Samples.awkward(3))) {
      assertThat(workbook.getSheets().map(Sheet::getName))
          .containsExactly("script alert(1) script", "History a b", "History a b 2");
    }
  }
}
