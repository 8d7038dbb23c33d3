package gpurisk.reports.render;

import static gpurisk.reports.render.Samples.USD;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.CellTexts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellTextsTest {
  private static List<String> firstRow(Table table) {
    CellTexts texts = new CellTexts(table);
    return IntStream.range(0, table.heads().size()).mapToObj(c -> texts.text(0, c)).toList();
  }

  @Test
  void aNeighboursErrorDoesNotTurnAFigureIntoZero() {
    Table table = Table.of("", "", "").row(USD.cell(412_345, 900), USD.cell(31_512_345, 2e6));

    assertThat(firstRow(table)).containsExactly("$412k", "$32M");
  }

  @Test
  void neighbouringColumnsShowTheSameDecimals() {
    Table table =
        Table.of("", "", "").row(USD.cells(20_123_456, 28_456_789)).row(USD.cells(412_345, 2e6));

    assertThat(firstRow(table.byColumn())).containsExactly("$20.12M", "$28.46M");
  }

  @Test
  void anErrorIsRoundedUp() {
    assertThat(CellTexts.alone(DisplayUnit.SHARE.cell(0.7134, 0.0009).withError()))
        .isEqualTo("71.3% ± 0.1%");
    assertThat(CellTexts.alone(USD.cell(31_512_345, 210_000).withError()))
        .isEqualTo("$31.5M ± $0.3M");
  }
}
