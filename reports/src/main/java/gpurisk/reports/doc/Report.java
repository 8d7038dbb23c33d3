package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One command's answer: sections for people, and the same figures as a tree for programs. */
public final class Report {
  private final String title;
  private final String subtitle;
  private final Map<String, Object> figures;
  private final List<Section> sections = new ArrayList<>();
  private boolean titledInTerminal = true;

  private Report(String title, String subtitle, Map<String, Object> figures) {
    this.title = title;
    this.subtitle = subtitle;
    this.figures = figures;
  }

  /**
   * Starts a report with no sections.
   *
   * @param figures the JSON, in the order to write it: maps, lists, strings, numbers, booleans and
   *     nulls. It is not copied, so it may be filled later.
   */
  public static Report of(String title, String subtitle, Map<String, Object> figures) {
    return new Report(title, subtitle, figures);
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

  public Map<String, Object> figures() {
    return figures;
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
