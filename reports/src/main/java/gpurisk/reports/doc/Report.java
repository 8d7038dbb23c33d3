package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/** One answer as a document for people, which any format can show. */
public final class Report {
  private final String title;
  private final String subtitle;

  private final List<Section> sections = new ArrayList<>();
  private boolean titledInTerminal = true;

  private Report(String title, String subtitle) {
    this.title = title;
    this.subtitle = subtitle;
  }

  /** Starts a report with no sections. */
  public static Report of(String title, String subtitle) {
    return new Report(title, subtitle);
  }

  /** Appends an empty section and returns it, to be filled. */
  public Section section(String heading) {
    Section section = Section.of(heading);
    sections.add(section);
    return section;
  }

  public Report add(Section section) {
    sections.add(section);
    return this;
  }

  /** Keeps the title and subtitle out of the text format, for text that a program reads too. */
  public Report untitledInTerminal() {
    titledInTerminal = false;
    return this;
  }

  public boolean isTitledInTerminal() {
    return titledInTerminal;
  }

  public String title() {
    return title;
  }

  public String subtitle() {
    return subtitle;
  }

  public List<Section> sections() {
    return List.copyOf(sections);
  }

  /** The sections that have something to show in a medium. */
  public List<Section> sections(Medium medium) {
    List<Section> shown = new ArrayList<>();
    for (Section section : sections) {
      if (!section.blocks(medium).isEmpty()) {
        shown.add(section);
      }
    }
    return shown;
  }
}
