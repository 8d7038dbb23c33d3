package gpurisk.records.table;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** One sheet of an {@code .xlsx} workbook. Formulas give the value that was last saved. */
record Workbook(
    RecordFile source, int sheet, SheetLayout layout, List<String> notes, List<String> warnings)
    implements TableFormat {
  static final String DAMAGED = "the workbook is damaged";

  /** Real workbooks unpack to between 5 and 30 times their size. */
  private static final int MOST_EXPANSION = 200;

  private static final long ALWAYS_ALLOWED_BYTES = 16_000_000;
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\\\.|\\[[^]]{3,}]|[_*].");

  /**
   * Chooses the sheet: the one named, else one with the column {@code wanted}, else the fullest.
   */
  static Workbook of(RecordFile source, @Nullable String wanted) throws IOException {
    refuseBomb(source);
    List<Sheet> sheets;
    try (ReadableWorkbook book = book(source)) {
      sheets = book.getSheets().toList();
    } catch (IOException | RuntimeException e) {
      throw new IOException("it is not an .xlsx workbook, or it is damaged", e);
    }
    if (sheets.isEmpty()) {
      throw new IOException(DAMAGED);
    }
    List<String> names = sheets.stream().map(sheet -> Cells.clean(sheet.getName())).toList();
    String listed = Cells.list(names.stream().map(Cells::quote).toList());
    if (source.sheet() != null) {
      List<Integer> found = Heading.matches(names, source.sheet());
      if (found.size() != 1) {
        throw source.refuse(
            Code.INVALID_ARGUMENT,
            Parameter.SHEET
                + " "
                + Cells.quote(source.sheet())
                + " must name one of the sheets: "
                + listed);
      }
      return chosen(source, sheets.get(found.getFirst()), List.of(), List.of());
    }
    int best = 0;
    long bestScore = 0;
    int tables = 0;
    List<List<String>> headings = new ArrayList<>();
    for (int i = 0; sheets.size() > 1 && i < sheets.size(); i++) {
      SheetVisibility visibility = sheets.get(i).getVisibility();
      boolean hidden = visibility != null && visibility != SheetVisibility.VISIBLE;
      List<Row> sample =
          hidden
              ? List.of()
              : RecordTable.sample(
                  new Workbook(source, i, new SheetLayout(), List.of(), List.of()));
      Heading heading = Heading.find(sample);
      long score = score(heading, sample.size(), wanted);
      headings.add(score > 0 && heading.line() > 0 ? heading.names() : List.of());
      tables += score > 0 ? 1 : 0;
      if (score > bestScore) {
        best = i;
        bestScore = score;
      }
    }
    String note =
        "Read the sheet %s of %s. %s chooses another."
            .formatted(Cells.quote(names.get(best)), listed, Parameter.SHEET);
    List<String> notes = tables > 1 ? List.of(note) : List.of();
    if (tables > 1
        && !headings.get(best).isEmpty()
        && Collections.frequency(headings, headings.get(best)) > 1) {
      String warning =
          note
              + " Other sheets have the same headings: if they go on with this table, join them in"
              + " one.";
      return chosen(source, sheets.get(best), List.of(), List.of(warning));
    }
    return chosen(source, sheets.get(best), notes, List.of());
  }

  private static Workbook chosen(
      RecordFile source, Sheet sheet, List<String> notes, List<String> doubts) throws IOException {
    SheetLayout layout = SheetLayout.of(source, sheet.getId());
    List<String> warnings = new ArrayList<>(doubts);
    warnings.addAll(layout.warnings());
    return new Workbook(source, sheet.getIndex(), layout, notes, List.copyOf(warnings));
  }

  private static long score(Heading heading, int rows, @Nullable String wanted) {
    long values = heading.kinds().stream().filter(CellKind::isValue).count() * rows;
    boolean has = wanted != null && !Heading.matches(heading.names(), wanted).isEmpty();
    return has ? values << 24 : values;
  }

  /** Unpacks into nothing, because the sizes that an archive declares can be false. */
  private static void refuseBomb(RecordFile source) throws IOException {
    long size = Files.size(source.file());
    long limit = Math.min(RecordFile.MAX_BYTES, ALWAYS_ALLOWED_BYTES + MOST_EXPANSION * size);
    long unpacked = 0;
    byte[] buffer = new byte[1 << 16];
    try (ZipFile zip = new ZipFile(source.file().toFile())) {
      if (zip.getEntry("[Content_Types].xml") == null) {
        throw source.refuse(
            Code.INVALID_RECORDS,
            "this is a zip archive, not an .xlsx workbook. Unpack it, or save it as .xlsx or CSV.");
      }
      for (ZipEntry entry : Collections.list(zip.entries())) {
        CellAddressCheck addresses = new CellAddressCheck();
        boolean sheet = entry.getName().contains("worksheets/");
        try (InputStream in = zip.getInputStream(entry)) {
          for (int read = 0; read >= 0; read = in.read(buffer)) {
            unpacked += read;
            addresses.check(buffer, sheet ? read : 0);
            if (Math.max(unpacked, entry.getSize()) > limit) {
              throw source.refuse(
                  Code.LIMIT_EXCEEDED,
                  "this workbook unpacks to over 200 times its size or to over 2 GB, which is the"
                      + " limit. Save the sheet as CSV.");
            }
          }
        }
      }
    }
  }

  private static ReadableWorkbook book(RecordFile source) throws IOException {
    return new ReadableWorkbook(source.file().toFile(), new ReadingOptions(true, true));
  }

  @Override
  public Rows open() throws IOException {
    ReadableWorkbook book = book(source);
    return new Rows() {
      private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;
      private final Map<CellRangeAddress, String> labels = new HashMap<>();

      @Override
      public @Nullable Row next() throws IOException {
        // The library reports damage with whichever unchecked exception arises.
        try {
          if (rows == null) {
            rows = book.getSheet(sheet).orElseThrow().openStream().iterator();
          }
          return rows.hasNext() ? row(rows.next(), book.isDate1904(), labels) : null;
        } catch (IOException | RuntimeException e) {
          throw new IOException(DAMAGED, e);
        }
      }

      @Override
      public void close() throws IOException {
        book.close();
      }
    };
  }

  private Row row(
      org.dhatim.fastexcel.reader.Row row, boolean from1904, Map<CellRangeAddress, String> labels) {
    List<String> cells = new ArrayList<>();
    BitSet typed = new BitSet();
    for (Cell cell : row) {
      if (cell != null && cell.getValue() instanceof BigDecimal number) {
        typed.set(cells.size());
        cells.add(shown(number, cell, from1904));
      } else {
        cells.add(cell == null ? "" : cell.getText());
      }
    }
    spread(row.getRowNum(), cells, labels);
    return new Row(row.getRowNum(), cells, typed);
  }

  /**
   * Gives a merged label or date to each row of values that it spans, totals apart. A merged amount
   * counts once.
   *
   * @param labels the merges that are open, with their text
   */
  private void spread(int line, List<String> cells, Map<CellRangeAddress, String> labels) {
    labels.keySet().removeIf(range -> range.getLastRow() + 1 < line);
    if (!labels.isEmpty()
        && cells.stream().map(Cells::clean).map(CellKind::of).anyMatch(CellKind::isValue)
        && !TotalRows.skipped(new Row(line, cells, null), new SkippedRows())) {
      labels.forEach(
          (range, label) -> {
            cells.addAll(
                Collections.nCopies(Math.max(0, range.getFirstColumn() + 1 - cells.size()), ""));
            cells.set(range.getFirstColumn(), label);
          });
    }
    for (CellRangeAddress range : layout.mergesFrom(line)) {
      String label =
          range.getFirstColumn() < cells.size()
              ? Cells.clean(cells.get(range.getFirstColumn()))
              : "";
      // Text such as $900-$1,200 is an amount too.
      if (CellKind.of(label) == CellKind.DATE
          || (CellKind.of(label) == CellKind.TEXT && Character.isLetter(label.charAt(0)))) {
        labels.put(range, label);
      }
    }
  }

  /** A date, a duration and a percentage are numbers whose format alone says what they are. */
  private static String shown(BigDecimal number, Cell cell, boolean from1904) {
    int id = cell.getDataFormatId() == null ? 0 : cell.getDataFormatId();
    String code = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
    String format = LITERALS.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("");
    long seconds = Math.round(number.doubleValue() * Timestamp.DAY);
    boolean builtIn = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 57;
    if ((builtIn || format.contains("y") || format.contains("dd") || format.contains("mmm"))
        && seconds >= 0
        && seconds < 1e10) {
      LocalDateTime origin =
          from1904 ? LocalDateTime.of(1904, 1, 1, 0, 0) : LocalDateTime.of(1899, 12, 30, 0, 0);
      return origin.plusSeconds(seconds).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }
    if (format.contains(":") || (id >= 18 && id <= 21) || (id >= 45 && id <= 47)) {
      return String.format(
          Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    boolean percent = format.contains("%") || id == 9 || id == 10;
    BigDecimal value = number.round(new MathContext(15)).scaleByPowerOfTen(percent ? 2 : 0);
    value = value.stripTrailingZeros();
    String currency =
        IntStream.of('€', '£', '¥')
            .filter(c -> code.indexOf(c) >= 0)
            .mapToObj(Character::toString)
            .findFirst()
            .orElse("");
    return currency
        + (Math.abs(value.scale()) < 30 ? value.toPlainString() : value.toString())
        + (percent || code.contains("%\"") || code.contains("\\%") ? "%" : "");
  }
}
