package gpurisk.reports.render;

import static gpurisk.reports.render.Samples.USD;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Histogram;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.TornadoChart;
import gpurisk.reports.render.common.UnicodeText;
import gpurisk.reports.render.text.TextRenderer;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextRendererTest {
  private static String text(Block... blocks) {
    return Samples.text(ReportFormat.TEXT, Samples.of(blocks));
  }

  @Test
  void alignsWideCharacters() {
    Table table =
        Table.of("", "Item", "Cost").row("服务器", USD.cell(2.1e6)).total("Total", USD.cell(20.5e6));

    assertThat(text(table)).isEqualTo("Item      Cost\n服务器   $2.1M\nTotal   $20.5M\n");
  }

  @Test
  void onlyCodeIsWiderThanTheScreen() {
    for (var report : List.of(Samples.paper(), Samples.awkward(20))) {
      assertThat(Samples.text(ReportFormat.TEXT, report).lines())
          .filteredOn(line -> !line.startsWith("</pre>"))
          .allSatisfy(line -> assertThat(UnicodeText.width(line)).as(line).isLessThanOrEqualTo(80));
    }
  }

  @Test
  void namesCannotSteerTheTerminal() {
    assertThat(Samples.text(ReportFormat.TEXT, Samples.awkward(20)))
        .doesNotContain("\u001b", "\u0007");
  }

  @Test
  void colourChangesNoWord() {
    String coloured = TextRenderer.render(Samples.paper(), true);

    assertThat(coloured).contains("\u001b[1m");
    assertThat(coloured.replaceAll("\u001b\\[\\d+m", ""))
        .isEqualTo(Samples.text(ReportFormat.TEXT, Samples.paper()));
  }

  @Test
  void leavesOutWhatIsForTheFullFormats() {
    assertThat(Samples.text(ReportFormat.TEXT, Samples.paper()))
        .contains("Buying pays back")
        .doesNotContain("Assumptions", "Budget for 80%");
  }

  @Test
  void aHistogramsHeightsFollowItsShares() {
    Histogram chart =
        Histogram.of(
            "", DisplayUnit.NUMBER.axis("x"), new double[] {0, 1, 2}, new double[] {0.25, 0.75});

    assertThat(text(chart).lines().limit(3).map(String::strip))
        .containsExactly("█".repeat(30), "█".repeat(30), "█".repeat(60));
  }

  @Test
  void aTornadoShowsWhichWayAnInputPushes() {
    TornadoChart chart =
        TornadoChart.of("", USD.axis("NPV"), 0).swing("rent", -5, 5).swing("power", 2, -2);

    assertThat(text(chart)).containsPattern("rent.*░+│█+\n").containsPattern("power.*█+│░+\n");
  }
}
