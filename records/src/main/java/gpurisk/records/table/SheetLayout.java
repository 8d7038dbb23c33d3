package gpurisk.records.table;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** What a sheet's XML says beyond its cells' values: merges, hidden rows and unsaved formulas. */
final class SheetLayout {
  /** The merges that span rows, by the line on which they start. */
  private final Map<Integer, List<CellRangeAddress>> merges = new HashMap<>();

  private final BitSet hidden = new BitSet();
  private String part = "";
  private int line;
  private boolean rowHidden;
  private boolean textual;
  private boolean inValue;
  private boolean awaitsValue;
  private int unsavedLine;

  /** Makes the layout of a sheet that has none of these. */
  SheetLayout() {}

  /** Reads the layout of the sheet that has this relationship id. */
  static SheetLayout of(RecordFile source, String id) throws IOException {
    SheetLayout layout = new SheetLayout();
    try (ZipFile zip = new ZipFile(source.file().toFile())) {
      scan(
          zip,
          "xl/_rels/workbook.xml.rels",
          xml -> {
            if (xml.isStartElement() && attribute(xml, "Id").equals(id)) {
              String target = attribute(xml, "Target");
              layout.part = target.startsWith("/") ? target.substring(1) : "xl/" + target;
            }
          });
      scan(zip, layout.part, layout::take);
      layout.closeCell();
    } catch (XMLStreamException | RuntimeException e) {
      throw new IOException(Workbook.DAMAGED, e);
    }
    return layout;
  }

  private static void scan(ZipFile zip, String name, Consumer<XMLStreamReader> action)
      throws IOException, XMLStreamException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      return;
    }
    XMLInputFactory parsers = new InputFactoryImpl();
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try (InputStream in = zip.getInputStream(entry)) {
      XMLStreamReader xml = parsers.createXMLStreamReader(in);
      while (xml.hasNext()) {
        xml.next();
        action.accept(xml);
      }
    }
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  private void take(XMLStreamReader xml) {
    if (inValue && xml.isCharacters()) {
      awaitsValue = false;
      if (rowHidden) {
        hidden.set(line);
      }
    }
    String name = xml.isStartElement() ? xml.getLocalName() : "";
    inValue = name.equals("v") || name.equals("t");
    switch (name) {
      case "row" -> {
        closeCell();
        String number = attribute(xml, "r");
        line = number.isEmpty() ? line + 1 : Integer.parseInt(number);
        rowHidden = List.of("1", "true").contains(attribute(xml, "hidden"));
      }
      case "c" -> {
        closeCell();
        textual = attribute(xml, "t").equals("str");
      }
      // Validations and conditional formats have formulas too, as xm:f.
      case "f" -> awaitsValue |= !textual && !"xm".equals(xml.getPrefix());
      case "mergeCell" -> {
        CellRangeAddress range = CellRangeAddress.valueOf(attribute(xml, "ref"));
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
          "Rows that the sheet hides or filters out are read too: %d, first at line %d. Delete them, or choose rows with %s."
              .formatted(hidden.cardinality(), hidden.nextSetBit(0), Parameter.WHERE));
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
