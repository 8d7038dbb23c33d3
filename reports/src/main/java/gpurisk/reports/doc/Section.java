package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks under a heading. It becomes a sheet in a workbook, and is left out when empty. */
public final class Section {
  private record Entry(Block block, @Nullable Medium only) {}

  private final String heading;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable Medium only;
  private boolean startsPage;
  private boolean oneSheet;

  private Section(String heading) {
    this.heading = heading;
  }

  public static Section of(String heading) {
    return new Section(heading);
  }

  /** Adds blocks that every format shows. */
  public Section add(Block... blocks) {
    return addIn(null, blocks);
  }

  /** Adds blocks that the terminal leaves out. */
  public Section addFull(Block... blocks) {
    return addIn(Medium.FULL, blocks);
  }

  /** Adds blocks that only the terminal shows, such as a short form of a long table. */
  public Section addTerminal(Block... blocks) {
    return addIn(Medium.TERMINAL, blocks);
  }

  /** Adds blocks that only this medium shows, or that all do if it is null. */
  public Section addIn(@Nullable Medium medium, Block... blocks) {
    for (Block block : blocks) {
      entries.add(new Entry(block, medium));
    }
    return this;
  }

  /** Shows the whole section in this medium alone. */
  public Section only(Medium medium) {
    only = medium;
    return this;
  }

  /** Keeps the whole section out of the terminal. */
  public Section fullOnly() {
    return only(Medium.FULL);
  }

  /** Shows the whole section in the terminal alone. */
  public Section terminalOnly() {
    return only(Medium.TERMINAL);
  }

  /** Starts the section on a new page in print. */
  public Section newPage() {
    startsPage = true;
    return this;
  }

  /**
   * Sets the section tightly in print, and smaller if need be, so that it fits one sheet with the
   * title.
   */
  public Section onOneSheet() {
    oneSheet = true;
    return this;
  }

  public boolean isOnOneSheet() {
    return oneSheet;
  }

  public String heading() {
    return heading;
  }

  public boolean startsPage() {
    return startsPage;
  }

  public List<Block> blocks(Medium medium) {
    List<Block> shown = new ArrayList<>();
    if (only == null || medium.shows(only)) {
      for (Entry entry : entries) {
        if ((entry.only == null || medium.shows(entry.only)) && !entry.block.isEmpty()) {
          shown.add(entry.block);
        }
      }
    }
    return shown;
  }
}
