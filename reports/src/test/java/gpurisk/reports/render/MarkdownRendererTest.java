package gpurisk.reports.render;

import static gpurisk.reports.render.Samples.USD;
import static org.assertj.core.api.Assertions.assertThat;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownRendererTest {
  private static String text(Block... blocks) {
    return Samples.text(ReportFormat.MARKDOWN, Samples.of(blocks));
  }

  @Test
  void namesStayInTheirCells() {
    Table table =
        Table.of("", "a|b", "Formula", "Cost")
            .row("<script>", Cell.code("2 * x"), USD.cell(1200))
            .total("_gpu_price", Cell.code("`a|b`"), USD.cell(2400));

    assertThat(text(table))
        .isEqualTo(
            """
            | a\\|b | Formula | Cost |
            | --- | --- | ---: |
            | &lt;script\\> | `2 * x` | $1.2k |
            | **\\_gpu_price** | **\\`a\\|b\\`** | **$2.4k** |
            """);
  }

  @Test
  void wordsDoNotBecomeMarkup() {
    assertThat(text(Block.bullets(List.of("1. one", "- two", "# three", "$1 to $2", "1.5 days"))))
        .isEqualTo("- 1\\. one\n- \\- two\n- \\# three\n- \\$1 to \\$2\n- 1.5 days\n");
  }

  @Test
  void codeCannotCloseItsFence() {
    assertThat(text(Block.code("```\nx"))).isEqualTo("````\n```\nx\n````\n");
  }

  @Test
  void aChartKeepsItsFiguresAndMarkers() {
    assertThat(Samples.text(ReportFormat.MARKDOWN, Samples.paper()))
        .contains("## Assumptions", "| Single guess | $30.8M |", "| P10 | P50 | P90 |")
        .containsPattern("\\| Year 1 \\| \\S+ \\| \\$26.2M \\|");
  }
}
