package gpurisk.reports.render;

import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.render.common.BlockTables;
import gpurisk.reports.render.common.CellTexts;
import gpurisk.reports.render.common.UnicodeText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** GitHub's flavour of Markdown, with each chart as its table. */
final class MarkdownRenderer {
  /** Markup anywhere in a line. An underscore inside a word is not, and two dollars make maths. */
  private static final Pattern INLINE =
      Pattern.compile("[\\\\`*\\[\\]<>|~&#$]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])");

  /** The place before the character that would make a line a list item or a rule. */
  private static final Pattern OPENING = Pattern.compile("^(\\d+(?=[.)](?: |$))|(?=[-+=]))");

  private static final int MOST_UNFOLDED_POINTS = 20;

  private final List<String> blocks = new ArrayList<>();

  private MarkdownRenderer() {}

  static String render(Report report) {
    MarkdownRenderer page = new MarkdownRenderer();
    page.add("# ", report.title(), "");
    page.add("", report.subtitle(), "");
    for (Section section : report.sections(Medium.FULL)) {
      page.add("## ", section.heading(), "");
      for (Block block : section.blocks(Medium.FULL)) {
        page.block(block, section.heading());
      }
    }
    return String.join("\n\n", page.blocks) + "\n";
  }

  private void block(Block block, String heading) {
    switch (block) {
      case Block.Prose prose -> {
        String stress =
            switch (prose.voice()) {
              case LEAD -> "**";
              case BODY -> "";
              case NOTE -> "*";
            };
        add(stress, prose.text(), stress);
      }
      case Block.Items list -> {
        String bullet = list.warnings() ? "- **Warning:** " : "- ";
        blocks.add(
            list.items().stream().map(s -> bullet + passage(s)).collect(Collectors.joining("\n")));
      }
      case Block.Code code -> {
        title(code.title(), heading);
        String fence = "```";
        while (code.text().contains(fence)) {
          fence += "`";
        }
        blocks.add(fence + "\n" + UnicodeText.verbatim(code.text()).stripTrailing() + "\n" + fence);
      }
      default -> {
        for (Table table : BlockTables.of(block)) {
          title(table.title(), heading);
          boolean folded = BlockTables.isCurve(block) && table.rows().size() > MOST_UNFOLDED_POINTS;
          if (folded) {
            blocks.add("<details><summary>Show the table</summary>");
          }
          table(table.onPage());
          if (folded) {
            blocks.add("</details>");
          }
        }
      }
    }
  }

  private void title(String title, String heading) {
    if (!title.equals(heading)) {
      add(heading.isEmpty() ? "## " : "### ", title, "");
    }
  }

  private void add(String before, String text, String after) {
    if (!text.isBlank()) {
      blocks.add(before + passage(text) + after);
    }
  }

  private void table(Table table) {
    List<String> lines = new ArrayList<>();
    lines.add(line(table.heads().stream().map(MarkdownRenderer::escape).toList()));
    List<String> rules = new ArrayList<>();
    for (int column = 0; column < table.heads().size(); column++) {
      rules.add(table.isNumeric(column) ? "---:" : "---");
    }
    lines.add(line(rules));
    CellTexts texts = new CellTexts(table);
    List<Table.Row> rows = table.rows();
    for (int i = 0; i < rows.size(); i++) {
      Table.Row row = rows.get(i);
      boolean bold = row.mark() == Table.Mark.EMPHASIS || row.mark() == Table.Mark.TOTAL;
      List<String> cells = new ArrayList<>();
      for (Cell cell : row.cells()) {
        String text = cell(cell, texts.text(i, cells.size()));
        cells.add(bold && !text.isEmpty() ? "**" + text + "**" : text);
      }
      if (row.mark() == Table.Mark.FLAG) {
        cells.set(0, "**!** " + cells.getFirst());
      }
      lines.add(line(cells));
    }
    blocks.add(String.join("\n", lines));
  }

  /** Code that could close its span or its cell is written as escaped words instead. */
  private static String cell(Cell cell, String text) {
    boolean code = cell instanceof Cell.Text words && words.code() && !text.isBlank();
    return code && text.chars().noneMatch(c -> "`|\\<".indexOf(c) >= 0)
        ? "`" + text + "`"
        : escape(text);
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  private static String passage(String text) {
    return OPENING.matcher(escape(text)).replaceFirst("$1\\\\");
  }

  private static String escape(String text) {
    String line = UnicodeText.line(text).strip();
    boolean oneDollar = line.indexOf('$') == line.lastIndexOf('$');
    return INLINE
        .matcher(line)
        .replaceAll(
            match ->
                switch (match.group()) {
                  case "<" -> "&lt;";
                  case "$" -> oneDollar ? "$0" : "\\\\$0";
                  default -> "\\\\$0";
                });
  }
}
