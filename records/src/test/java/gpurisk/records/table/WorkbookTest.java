package gpurisk.records.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gpurisk.problems.BadInput;
import gpurisk.records.series.Series;
import gpurisk.records.series.SeriesReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class WorkbookTest extends Samples {
  private Path book() throws IOException {
    Path file = folder.resolve("book.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        var book = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
      book.newWorksheet("Notes").value(0, 0, "Read me first");
      Worksheet sheet = book.newWorksheet("Usage");
      sheet.value(0, 1, "Usage by month");
      sheet.value(2, 1, "month");
      sheet.value(2, 2, "use %");
      sheet.value(2, 3, "price");
      for (int i = 0; i < 3; i++) {
        sheet.value(3 + i, 1, LocalDate.of(2026, 1 + i, 1));
        sheet.style(3 + i, 1).format("mmm yy").set();
        sheet.value(3 + i, 2, 0.25 * (1 + i));
        sheet.style(3 + i, 2).format("0%").set();
        sheet.value(3 + i, 3, 1.125 + i);
      }
    }
    return file;
  }

  @Test
  void findsTheTableAndReadsFormatsAsMeaning() throws IOException {
    Series use = SeriesReader.column(RecordFile.of(book()), "use");
    assertThat(use.values()).containsExactly(0.25, 0.5, 0.75);
    assertThat(DateColumn.date(use.times()[2])).isEqualTo(LocalDate.of(2026, 3, 1));
    assertThat(SeriesReader.numbers(book(), "price").values()).containsExactly(1.125, 2.125, 3.125);
  }

  @Test
  void anUnknownSheetListsTheSheets() throws IOException {
    RecordFile source = new RecordFile(book(), "book", "Costs", List.of(), null, null, null);
    assertThatThrownBy(() -> SeriesReader.column(source, null))
        .hasMessageContaining("\"Notes\", \"Usage\"");
  }

  @Test
  void refusesAWorkbookThatIsCutShort() throws IOException {
    Path file = book();
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 900));
    assertThatThrownBy(() -> SeriesReader.numbers(file, null)).isInstanceOf(BadInput.class);
  }

  @Test
  void refusesAWorkbookThatUnpacksToFarMoreThanItsSize() throws IOException {
    Path file = folder.resolve("large.xlsx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
      for (int i = 0; i < 30; i++) {
        zip.write(new byte[1_000_000]);
      }
    }
    assertThatThrownBy(() -> SeriesReader.numbers(file, null))
        .hasMessageContaining("200 times its size");
  }

  /** Writes sheets that each list four prices, and then changes them. */
  private RecordFile prices(int sheets, Consumer<Worksheet> change, String... where)
      throws IOException {
    Path file = folder.resolve("prices.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        var book = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
      for (int i = 1; i <= sheets; i++) {
        Worksheet sheet = book.newWorksheet("Q" + i);
        sheet.value(0, 0, "gpu");
        sheet.value(0, 1, "price");
        sheet.value(1, 0, "H100");
        sheet.value(4, 0, "A100");
        for (int row = 1; row <= 4; row++) {
          sheet.value(row, 1, row);
        }
        change.accept(sheet);
      }
    }
    return new RecordFile(file, "prices", null, List.of(where), null, null, null);
  }

  private static List<String> warnings(RecordFile source) {
    return SeriesReader.column(source, "price").warnings();
  }

  @Test
  void aMergedLabelBelongsToEachOfItsRows() throws IOException {
    RecordFile source = prices(1, sheet -> sheet.range(1, 0, 3, 0).merge(), "gpu=H100");
    assertThat(SeriesReader.column(source, "price").values()).containsExactly(1, 2, 3);
    assertThat(warnings(source)).isEmpty();
  }

  @Test
  void aPercentSignAsTextStillMakesAShare() throws IOException {
    RecordFile source = prices(1, sheet -> sheet.range(1, 1, 4, 1).style().format("0\\%").set());
    assertThat(SeriesReader.column(source, "price").values())
        .containsExactly(0.01, 0.02, 0.03, 0.04);
  }

  @Test
  void warnsWhenItReadsOtherThanWhatTheUserSees() throws IOException {
    assertThat(warnings(prices(1, sheet -> sheet.hideRow(2))))
        .singleElement()
        .asString()
        .contains("hides", "line 3");
    assertThat(warnings(prices(1, sheet -> sheet.formula(3, 1, "B2*2"))))
        .singleElement()
        .asString()
        .contains("no saved value", "line 4");
    assertThat(warnings(prices(2, _ -> {}))).singleElement().asString().contains("same headings");
  }
}
