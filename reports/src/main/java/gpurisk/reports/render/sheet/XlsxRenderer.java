package gpurisk.reports.render.sheet;

import gpurisk.reports.doc.Medium;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.render.common.UnicodeText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.dhatim.fastexcel.Workbook;

/** A workbook with a sheet for each heading. One report always gives the same bytes. */
public final class XlsxRenderer {
  /** Excel allows 31 characters; this leaves room for a number. */
  private static final int LONGEST_NAME = 27;

  private XlsxRenderer() {}

  public static byte[] render(Report report) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    WorkbookFormulas formulas = new WorkbookFormulas();
    try (Workbook workbook = new Workbook(bytes, "gpurisk", null)) {
      workbook.properties().setTitle(UnicodeText.line(report.title()));
      // Excel keeps the name "History" for itself.
      Set<String> taken = new HashSet<>(Set.of("history"));
      List<Section> sections = report.sections(Medium.WORKBOOK);
      String first = sections.isEmpty() ? "" : sections.getFirst().heading();
      SheetWriter sheet = new SheetWriter(workbook.newWorksheet(name(first, taken)), formulas);
      sheet.masthead(report.title(), report.subtitle());
      for (int i = 0; i < sections.size(); i++) {
        Section section = sections.get(i);
        if (i > 0 && !section.heading().isEmpty()) {
          sheet.finish();
          sheet = new SheetWriter(workbook.newWorksheet(name(section.heading(), taken)), formulas);
        }
        sheet.add(section);
      }
      sheet.finish();
    }
    return ReproducibleZip.repack(bytes.toByteArray(), formulas);
  }

  /** A name that Excel accepts and that no other sheet has, in any letter case. */
  private static String name(String heading, Set<String> taken) {
    String allowed = UnicodeText.line(heading).replaceAll("[\\\\/?*\\[\\]:'<>&\" ]+", " ").strip();
    String stem =
        allowed.isEmpty()
            ? "Summary"
            : UnicodeText.wrap(allowed, LONGEST_NAME, Character::charCount).getFirst();
    String name = stem;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + " " + number;
    }
    return name;
  }
}
