package gpurisk.reports.render;

import static gpurisk.reports.render.Samples.USD;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.BudgetLookup;
import gpurisk.reports.doc.Table;
import org.junit.jupiter.api.Test;

class HtmlRendererTest {
  private static String html(Block... blocks) {
    return Samples.text(ReportFormat.HTML, Samples.of(blocks));
  }

  @Test
  void namesStayText() {
    assertThat(Samples.text(ReportFormat.HTML, Samples.awkward(20)))
        .containsOnlyOnce("<script")
        .containsOnlyOnce("</pre>")
        .contains("&lt;script&gt;alert(1)&lt;/script&gt;")
        .doesNotContain("<b>", "\u001b");
  }

  @Test
  void namesStayInsideTheirAttributes() {
    String name = "6\" & \u202eup";
    String page =
        html(
            BudgetLookup.of(name, USD, new double[] {0, 1}, new double[] {1, 2}),
            Bars.horizontal(name, "Item", "Mean", USD.axis("Cost")).bar("a", 1),
            Table.of("", "").row(USD.cell(1).at(name)));

    String escaped = "=\"6&#34; &amp; \ufffdup";
    assertThat(page)
        .contains("data-label" + escaped, "aria-label" + escaped, "data-path" + escaped);
  }

  @Test
  void asksForNothingFromElsewhere() {
    assertThat(Samples.text(ReportFormat.HTML, Samples.paper()))
        .doesNotContain("src=", "url(", "@import", "http:", "https:")
        .doesNotContainPattern("href=\"(?!#|data:)");
  }

  @Test
  void figuresCarryTheirRawValues() {
    Table table =
        Table.of("", "", "")
            .row(USD.cell(-4_212_345.5).at("outputs.npv.p10"), USD.cell(Samples.NEVER));

    assertThat(html(table))
        .contains("data-value=\"-4212345.5\" data-path=\"outputs.npv.p10\">−$4.21M")
        .contains("data-value=\"null\">infinite");
  }

  @Test
  void aLongChartKeepsItsLargestBarsAndSaysSo() {
    Bars bars = Bars.horizontal("", "Item", "Mean", USD.axis("Cost"));
    for (int i = 1; i <= 30; i++) {
      bars.bar("item " + i, i == 1 ? -100 : i);
    }

    assertThat(html(bars))
        .contains(">item 1</text>", ">item 12</text>", "<th>item 11<", "20 largest of 30")
        .doesNotContain(">item 11</text>");
  }

  @Test
  void twoHundredLineItemsStayWellUnderAMegabyte() {
    assertThat(Samples.bytes(ReportFormat.HTML, Samples.awkward(200))).hasSizeLessThan(400_000);
  }
}
