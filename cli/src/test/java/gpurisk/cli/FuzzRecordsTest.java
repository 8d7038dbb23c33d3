package gpurisk.cli;

import static gpurisk.cli.Fuzzer.pick;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import gpurisk.cli.Fuzzer.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

/** Each kind of record in each kind of file, through to its fit. */
class FuzzRecordsTest {
  /** In the row, {@code <D>} is a date, E a later one, I the row's number and X any number. */
  private record Sample(String command, String heading, String row) {
    String text(Random random) {
      StringBuilder text = new StringBuilder(heading);
      for (int i = 0, rows = pick(random, List.of(1, 3, 6, 30)); i < rows; i++) {
        LocalDate date = LocalDate.of(2024, 1, 1).plusMonths(i);
        text.append('\n')
            .append(
                row.replace("<D>", date.toString())
                    .replace("<E>", date.plusDays(3).toString())
                    .replace("<I>", Integer.toString(i))
                    .replace("<X>", Integer.toString(1 + random.nextInt(40))));
      }
      return text.toString();
    }
  }

  private static final List<Sample> SAMPLES =
      List.of(
          new Sample("values -", "vendor,price", "v<I>,$<X>.50"),
          new Sample("values - --column use", "time;use %", "<D> 10:00;<X>,5"),
          new Sample("values - --row r0", "name,2021,2022,2023,2024", "r<I>,<X>,7,9.5,12"),
          new Sample("values - --column a", "", "{\"a\": <X>, \"b\": {\"c\": [1, null]}}"),
          new Sample("prices -", "date,price", "<D>,0.<X>"),
          new Sample("prices -", "", "{\"time\": \"<D>T00:00:00Z\", \"price\": <X>}"),
          new Sample("faults - --nodes 64", "node,start,end,reason", "n<X>,<D>,<E>,ECC"),
          new Sample(
              "faults - --nodes 64 --model training",
              "node\thour\trepair_hours",
              "n<I>\t<I><X>\t<X>"),
          new Sample("faults - --nodes 64", "node,time,event", "n<X>,<D>,down\nn<X>,<E>,up"),
          new Sample(
              "jobs - --gpus 512",
              "JobID|State|Start|End|AllocTRES|NodeList",
              "<I>|NODE_FAIL|<D>T00:00:00|<E>T08:00:00|cpu=64,gres/gpu=<X>,node=2|gpu[1-2]"),
          new Sample("bom -", "Item,Qty,Unit price", "Servers <I>,<X>,$900-$1.2k"),
          new Sample("bom -", "Item,Qty,Unit price,Total", "Optics <I>,<X>,100,<X>00"));

  private static final List<String> WORDS =
      SAMPLES.stream().map(sample -> sample.text(new Random(1))).toList();

  @Test
  void textFiles() throws Exception {
    Fuzzer.fuzz(
        "tables",
        300,
        random -> {
          Sample sample = pick(random, SAMPLES);
          String text = Fuzzer.mutate(random, sample.text(random), WORDS);
          byte[] bytes = text.getBytes(pick(random, List.of(UTF_8, UTF_8, UTF_16, ISO_8859_1)));
          return input(random, sample, random.nextInt(10) == 0 ? damage(random, bytes) : bytes);
        });
  }

  @Test
  void workbooks() throws Exception {
    Fuzzer.fuzz(
        "workbooks",
        150,
        random -> {
          Sample sample =
              pick(random, SAMPLES.stream().filter(s -> s.heading.contains(",")).toList());
          try {
            Map<String, String> parts = parts(sample.text(random));
            String part =
                random.nextBoolean()
                    ? "xl/worksheets/sheet1.xml"
                    : pick(random, List.copyOf(parts.keySet()));
            parts.put(part, Fuzzer.mutate(random, parts.get(part), List.copyOf(parts.values())));
            byte[] bytes = zip(parts);
            return input(random, sample, random.nextInt(4) == 0 ? damage(random, bytes) : bytes);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  @Test
  void aCellFarPastTheLastColumnIsDamage() throws IOException {
    Map<String, String> parts = parts("price\n1\n2\n3");
    parts.replaceAll((_, xml) -> xml.replace("r=\"A3\"", "r=\"ZZZZZZ3\""));
    Cli.run(zip(parts), List.of("fit", "values", "-")).refused("damaged");
  }

  @Test
  void aWorkbookWithNoSheetIsDamage() throws IOException {
    Map<String, String> parts = parts("price\n1\n2\n3");
    parts.replaceAll((_, xml) -> xml.replace("<sheet ", "<other "));
    Cli.run(zip(parts), List.of("fit", "values", "-")).refused("damaged");
  }

  private static Input input(Random random, Sample sample, byte[] bytes) {
    String format = pick(random, List.of("text", "json", "markdown"));
    return new Input("fit " + sample.command + " --format " + format, bytes);
  }

  private static byte[] damage(Random random, byte[] bytes) {
    if (bytes.length == 0 || random.nextInt(4) == 0) {
      return Arrays.copyOf(bytes, random.nextInt(bytes.length + 1));
    }
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    return bytes;
  }

  /** Returns the XML files of a workbook that holds a table. */
  private static Map<String, String> parts(String table) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Records");
      List<String> rows = table.lines().toList();
      for (int row = 0; row < rows.size(); row++) {
        String[] cells = rows.get(row).split(",", -1);
        for (int column = 0; column < cells.length; column++) {
          if (cells[column].matches("[\\d.]+")) {
            sheet.value(row, column, Double.parseDouble(cells[column]));
          } else if (cells[column].matches("\\d+-\\d+-\\d+")) {
            sheet.value(row, column, LocalDate.parse(cells[column]));
            sheet.style(row, column).format("yyyy-mm-dd").set();
          } else {
            sheet.value(row, column, cells[column]);
          }
        }
      }
    }
    Map<String, String> parts = new TreeMap<>();
    try (ZipFile zip = ZipFile.builder().setByteArray(bytes.toByteArray()).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        parts.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    // It holds the time of writing, and an input must follow from its seed alone.
    parts.remove("docProps/core.xml");
    return parts;
  }

  private static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        ZipEntry entry = new ZipEntry(part.getKey());
        entry.setTimeLocal(LocalDate.of(2026, 1, 1).atStartOfDay());
        out.putNextEntry(entry);
        out.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
