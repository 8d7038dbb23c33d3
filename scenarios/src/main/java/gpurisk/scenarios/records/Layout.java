package gpurisk.scenarios.records;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** What a sheet's XML says beyond its cells' values: merges, hidden rows and unsaved formulas. */
final class Layout {
  /** An XML tag from after its opening bracket, with the start of the text that follows it. */
  private record Tag(String text) {
    /** Returns the name without its prefix; empty for a closing tag. */
    String name() {
      int end = 0;
      while (end < text.length() && " />".indexOf(text.charAt(end)) < 0) {
        end++;
      }
      return text.substring(text.lastIndexOf(':', end) + 1, end);
    }

    String attribute(String name) {
      int from = text.indexOf(" " + name + "=\"");
      int to = from < 0 ? -1 : text.indexOf('"', from + name.length() + 3);
      return to < 0 ? "" : text.substring(from + name.length() + 3, to);
    }
  }

  private static final int LONGEST_TAG = 1000;

  /** The merges that span rows, by the line on which they start. */
  private final Map<Integer, List<CellRangeAddress>> merges = new HashMap<>();

  private final BitSet hidden = new BitSet();
  private String part = "";
  private int line;
  private boolean rowHidden;
  private boolean textual;
  private boolean awaitsValue;
  private int unsavedLine;

  /** Makes the layout of a sheet that has none of these. */
  Layout() {}

  /** Reads the layout of the sheet that has this relationship id. */
  static Layout of(Source source, String id) throws IOException {
    Layout layout = new Layout();
    try (ZipFile zip = new ZipFile(source.file().toFile())) {
      scan(
          zip,
          "xl/_rels/workbook.xml.rels",
          tag -> {
            if (tag.attribute("Id").equals(id)) {
              String target = tag.attribute("Target");
              layout.part = target.startsWith("/") ? target.substring(1) : "xl/" + target;
            }
          });
      scan(zip, layout.part, layout::take);
      layout.closeCell();
    } catch (RuntimeException e) {
      throw new IOException(Workbook.DAMAGED, e);
    }
    return layout;
  }

  private static void scan(ZipFile zip, String name, Consumer<Tag> action) throws IOException {
    if (zip.getEntry(name) == null) {
      return;
    }
    StringBuilder tag = new StringBuilder();
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = zip.getInputStream(zip.getEntry(name))) {
      for (int read = 0; read >= 0; read = in.read(buffer)) {
        for (int i = 0; i < read; i++) {
          if (buffer[i] == '<') {
            action.accept(new Tag(tag.toString()));
            tag.setLength(0);
          } else if (tag.length() < LONGEST_TAG) {
            tag.append((char) Math.max(' ', buffer[i] & 0xff));
          }
        }
      }
    }
  }

  private void take(Tag tag) {
    switch (tag.name()) {
      case "row" -> {
        closeCell();
        String number = tag.attribute("r");
        line = number.isEmpty() ? line + 1 : Integer.parseInt(number);
        rowHidden = List.of("1", "true").contains(tag.attribute("hidden"));
      }
      case "c" -> {
        closeCell();
        textual = tag.attribute("t").equals("str");
      }
      // Validations and conditional formats have formulas too, as xm:f.
      case "f" -> awaitsValue |= !textual && !tag.text().startsWith("xm:");
      case "v", "t" -> {
        if (rowHidden) {
          hidden.set(line);
        }
        awaitsValue &= tag.text().endsWith(">");
      }
      case "mergeCell" -> {
        CellRangeAddress range = CellRangeAddress.valueOf(tag.attribute("ref"));
        if (range.getLastRow() > range.getFirstRow()) {
          merges.computeIfAbsent(range.getFirstRow() + 1, _ -> new ArrayList<>()).add(range);
        }
      }
      default -> {}
    }
  }

  private void closeCell() {
    unsavedLine = unsavedLine == 0 && awaitsValue ? line : unsavedLine;
    awaitsValue = false;
  }

  /** Returns the merges that start on a line and reach below it. */
  List<CellRangeAddress> mergesFrom(int first) {
    return merges.getOrDefault(first, List.of());
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!hidden.isEmpty()) {
      warnings.add(
          "Rows that the sheet hides or filters out are read too: %d, first at line %d. Delete them, or choose rows with --where."
              .formatted(hidden.cardinality(), hidden.nextSetBit(0)));
    }
    if (unsavedLine > 0) {
      warnings.add(
          "Formulas with no saved value are read as empty, first at line "
              + unsavedLine
              + ". Open the workbook in a spreadsheet program and save it.");
    }
    return warnings;
  }
}
