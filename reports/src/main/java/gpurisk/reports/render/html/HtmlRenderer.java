package gpurisk.reports.render.html;

import static gpurisk.reports.render.html.HtmlText.element;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.BudgetLookup;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Chart;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.Tile;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.RawNumber;
import gpurisk.reports.render.common.UnicodeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** One self-contained page for the screen and for print. Its script adds only conveniences. */
public final class HtmlRenderer {
  private static final int HEADINGS_WORTH_A_MENU = 4;
  private static final int LONGEST_LARGE_TILE = 10;
  private static final int LINES_KEPT_TOGETHER = 25;

  private final StringBuilder page = new StringBuilder();

  private HtmlRenderer() {}

  public static String render(Report report) throws IOException {
    return new HtmlRenderer().write(report);
  }

  private String write(Report report) throws IOException {
    page.append(
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <link rel="icon" href="data:,">
        """);
    page.append(element("title", "", report.title().isBlank() ? "gpurisk" : report.title()));
    page.append("\n<style>\n").append(resource("report.css")).append("</style>\n</head>\n<body>\n");
    page.append("<main>\n<header>").append(element("h1", "", report.title()));
    page.append(element("p", "subtitle", report.subtitle())).append("</header>\n");
    List<Section> sections = report.sections(Medium.FULL);
    menu(sections);
    for (int i = 0; i < sections.size(); i++) {
      Section section = sections.get(i);
      page.append("<section id=\"s").append(i + 1).append('"');
      page.append(section.startsPage() && i > 0 ? " class=\"page\">" : ">");
      page.append(element("h2", "", section.heading())).append('\n');
      for (Block block : section.blocks(Medium.FULL)) {
        block(block, section.heading());
        page.append('\n');
      }
      page.append("</section>\n");
    }
    page.append("</main>\n<script>\n").append(resource("report.js"));
    return page.append("</script>\n</body>\n</html>\n").toString();
  }

  private void menu(List<Section> sections) {
    if (sections.stream().filter(s -> !s.heading().isBlank()).count() < HEADINGS_WORTH_A_MENU) {
      return;
    }
    page.append("<nav aria-label=\"Contents\">");
    for (int i = 0; i < sections.size(); i++) {
      if (!sections.get(i).heading().isBlank()) {
        page.append("<a href=\"#s").append(i + 1).append("\">");
        page.append(HtmlText.words(sections.get(i).heading())).append("</a> ");
      }
    }
    page.append("</nav>\n");
  }

  private void block(Block block, String heading) {
    switch (block) {
      case Block.Prose prose -> {
        String style =
            switch (prose.voice()) {
              case LEAD -> "lead";
              case BODY -> "";
              case NOTE -> "note";
            };
        // A browser would break the line between a minus sign and a currency's.
        page.append(
            element("p", style, prose.text())
                .replaceAll("−\\p{Sc}", "<span class=\"signed\">$0</span>"));
      }
      case Block.Items list -> {
        page.append(list.warnings() ? "<ul class=\"warnings\" aria-label=\"Warnings\">" : "<ul>");
        list.items().forEach(item -> page.append(element("li", "", item)));
        page.append("</ul>");
      }
      case Block.Code code -> {
        page.append(title(code.title(), heading));
        boolean together = code.text().lines().count() <= LINES_KEPT_TOGETHER;
        page.append(together ? "<pre class=\"whole\"><code>" : "<pre><code>");
        page.append(HtmlText.escape(code.text().stripTrailing())).append("</code></pre>");
      }
      case Block.Tiles tiles -> tiles(tiles.tiles());
      case Table table ->
          page.append(title(table.title(), heading)).append(HtmlTable.of(table.onPage()));
      case Chart chart -> page.append(HtmlFigure.of(chart, title(chart.title(), heading)));
      case BudgetLookup lookup -> budget(lookup);
    }
  }

  private static String title(String title, String heading) {
    return title.equals(heading) ? "" : element("h3", "", title);
  }

  private void tiles(List<Tile> tiles) {
    boolean anyLong =
        tiles.stream()
            .anyMatch(t -> UnicodeText.width(CellTexts.alone(t.value())) > LONGEST_LARGE_TILE);
    page.append(anyLong ? "<dl class=\"tiles long\">" : "<dl class=\"tiles\">");
    for (Tile tile : tiles) {
      page.append("<div>").append(element("dt", "", tile.label())).append("<dd class=\"value\"");
      page.append(tile.value() instanceof Cell.Figure figure ? HtmlTable.data(figure) : "");
      page.append('>').append(HtmlText.words(CellTexts.alone(tile.value()))).append("</dd>");
      page.append(element("dd", "", tile.note())).append("</div>");
    }
    page.append("</dl>");
  }

  /** Hidden until the script takes charge of it. */
  private void budget(BudgetLookup lookup) {
    double typical = lookup.costs().get(lookup.costs().size() * 4 / 5);
    String example = lookup.unit().rough(Double.isFinite(typical) ? typical : 0);
    page.append("<div class=\"budget\" hidden data-chances=\"").append(list(lookup.chances()));
    page.append("\" data-costs=\"").append(list(lookup.costs()));
    page.append("\" data-label=\"").append(HtmlText.escape(lookup.label()));
    page.append("\" data-symbol=\"").append(HtmlText.escape(lookup.unit().symbol()));
    page.append("\" data-unit=\"").append(HtmlText.escape(lookup.unit().name()));
    page.append(lookup.unit().kind() == DisplayUnit.Kind.MONEY ? "\" data-money>" : "\">");
    page.append("<label>Try a budget <input autocomplete=\"off\" size=\"12\" placeholder=\"");
    page.append(HtmlText.escape(example)).append("\"></label> <output></output></div>");
  }

  private static String list(List<Double> values) {
    return values.stream().map(RawNumber::of).collect(Collectors.joining(","));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = HtmlRenderer.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
