package gpurisk.reports.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.ledger.LedgerAnalysis;
import gpurisk.analysis.ledger.LedgerFindings;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.engine.run.Engine;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.Report;
import gpurisk.reports.render.ReportFormat;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.BundledScenarios;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerWorkbookTest {
  private static final String LABEL = "=1+1 %s <f>A1</f>";
  private static final String CLUSTER =
      """
      model: cluster
      name: =2+2
      horizon_months: 30
      discount_rate: 10%
      variables:
        rent: {value: 'uniform(2, 4) * walk(20%)', label: '=1+1 %s <f>A1</f>', unit: '"%s'}
      cluster: {gpus: 64, delay_months: 1.5}
      capex:
        servers: {cost: 'uniform(1.8M, 2.2M)', resale_share: 25%}
        storage: {cost: 123456, month: 12}
      opex: {hosting: {per_month: 9k}}
      benefits: {privacy: {per_year: 50k}}
      demand: {utilization: 70%}
      power: {gpu_watts: 700, price_per_kwh: 0.1}
      alternative: {price_per_gpu_hour: rent}
      residual: {amount: -10k, floor: 600k}
      contract: {per_month: 2k, exit_when: month >= 18, notice_months: 2, exit_fee: 30k}
      loan: {amount: 1M, rate: 9%, term_months: 24, fee: 5k}
      tax: {rate: 21%, depreciation_months: 60}
      """;

  @TempDir Path folder;

  @Test
  void itemsAreNumbersAndSumsAreFormulasWithTheirValues() throws IOException {
    LedgerFindings ledger = ledger(CLUSTER);
    Map<String, Cell> cells = cells(bytes(ReportFormat.XLSX, LedgerReport.of(ledger)));
    assertThat(cells.get("Capex!C16").getType()).isEqualTo(CellType.NUMBER);
    assertThat(number(cells.get("Capex!C16"))).isEqualTo(123_456);
    assertThat(cells.get("Capex!D16").getFormula()).isEqualTo("SUM(B16:C16)");
    assertThat(cells.get("Cash!F18").getFormula()).isEqualTo("F17+E18");
    Cell npv = beside(cells, "Gain after loan and tax (NPV)", 1);
    assertThat(npv.getFormula()).startsWith("SUM('After loan and tax'!");
    assertThat(number(npv)).isCloseTo(ledger.output("net_npv").orElseThrow().value(), within(1e-6));
  }

  @Test
  void usersWordsStayText() throws IOException {
    Report report = LedgerReport.of(ledger(CLUSTER));
    assertThat(cells(bytes(ReportFormat.XLSX, report)).values())
        .filteredOn(cell -> cell.getText().startsWith(LABEL) || cell.getText().equals("=2+2"))
        .hasSize(3)
        .allSatisfy(cell -> assertThat(cell.getType()).isEqualTo(CellType.STRING));
    for (ReportFormat format : List.of(ReportFormat.HTML, ReportFormat.MARKDOWN)) {
      assertThat(new String(bytes(format, report), UTF_8)).contains("&lt;f").doesNotContain("<f>");
    }
  }

  @Test
  void inAnotherReportOnlyTheWorkbookHasIt() throws IOException {
    for (ReportFormat format : ReportFormat.values()) {
      assertThat(bytes(format, paper()).length > bytes(format, plain()).length)
          .as("%s", format)
          .isEqualTo(format == ReportFormat.XLSX);
    }
  }

  /** The stored values are taken out first, so whatever comes back was calculated. */
  @Test
  @Tag("slow")
  void libreOfficeReachesTheEnginesFiguresAndFollowsAChange() throws Exception {
    LedgerFindings cluster = ledger(CLUSTER);
    Map<String, byte[]> books = new LinkedHashMap<>();
    books.put("cluster", bytes(ReportFormat.XLSX, LedgerReport.of(cluster)));
    books.put("paper", bytes(ReportFormat.XLSX, paper()));
    for (String name : List.of("train-70b", "lease-512")) {
      books.put(
          name, bytes(ReportFormat.XLSX, LedgerReport.of(ledger(BundledScenarios.text(name)))));
    }
    UnaryOperator<String> emptied = xml -> xml.replaceAll("</f><v>[^<]*</v>", "</f>");
    for (Map.Entry<String, byte[]> book : books.entrySet()) {
      save(book.getKey(), book.getValue(), emptied);
    }
    // C16 is the storage in month 12 of the capex.
    save(
        "changed",
        books.get("cluster"),
        xml -> emptied.apply(xml).replaceAll("(<c r=\"C16\"[^>]*><v>)123456(\\.0)?<", "$1233456<"));
    recalculate();

    for (Map.Entry<String, byte[]> book : books.entrySet()) {
      Map<String, Cell> calculated = recalculated(book.getKey());
      Map<String, Cell> stored = cells(book.getValue());
      stored.values().removeIf(cell -> cell.getType() != CellType.FORMULA);
      assertThat(stored).hasSizeGreaterThan(50);
      stored.forEach(
          (place, cell) ->
              assertThat(number(calculated.get(place)))
                  .as("%s %s =%s", book.getKey(), place, cell.getFormula())
                  .isCloseTo(number(cell), within(1e-5)));
    }
    double npv = cluster.output("npv").orElseThrow().value();
    assertThat(number(beside(recalculated("cluster"), "Gain after loan and tax (NPV)", 1)))
        .isCloseTo(cluster.output("net_npv").orElseThrow().value(), within(1e-5));
    Map<String, Cell> changed = recalculated("changed");
    // 110,000 more in a year's time is 100,000 now.
    assertThat(number(beside(changed, "Gain over renting (NPV)", 1)))
        .isCloseTo(npv - 100_000, within(1e-5));
    assertThat(number(beside(changed, "Gain over renting (NPV)", 2))).isCloseTo(npv, within(1e-5));
    assertThat(number(beside(changed, "Gain over renting (NPV)", 3))).isEqualTo(-100_000);
  }

  private void recalculate() throws IOException, InterruptedException {
    Optional<Path> office =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .map(place -> Path.of(place, "soffice"))
            .filter(Files::isExecutable)
            .findFirst();
    if (office.isEmpty()) {
      assertThat(System.getenv("CI"))
          .as("CI, which must have LibreOffice's soffice on the PATH")
          .isNotEqualTo("true");
      System.err.println("NOTICE: the workbook test is skipped, as soffice is not on the PATH.");
    }
    assumeTrue(office.isPresent());
    List<String> command =
        new ArrayList<>(
            List.of(
                office.get().toString(),
                "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                "xlsx",
                "--outdir",
                folder.resolve("out").toString()));
    try (Stream<Path> files = Files.list(folder)) {
      files.forEach(file -> command.add(file.toString()));
    }
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("LibreOffice ended").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }

  private Map<String, Cell> recalculated(String name) throws IOException {
    return cells(Files.readAllBytes(folder.resolve("out").resolve(name + ".xlsx")));
  }

  private void save(String name, byte[] book, UnaryOperator<String> edit) throws IOException {
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(book));
        ZipOutputStream out =
            new ZipOutputStream(Files.newOutputStream(folder.resolve(name + ".xlsx")))) {
      for (ZipEntry part = in.getNextEntry(); part != null; part = in.getNextEntry()) {
        out.putNextEntry(new ZipEntry(part.getName()));
        out.write(edit.apply(new String(in.readAllBytes(), UTF_8)).getBytes(UTF_8));
      }
    }
  }

  private static LedgerFindings ledger(String yaml) {
    try (Engine engine = new Engine(1)) {
      return LedgerAnalysis.trial(
          new Evaluator(
              new LoadedScenario(ScenarioText.of("-", yaml)),
              Overrides.BASE,
              RunSettings.DEFAULT.withTrials(16),
              engine.workers()),
          3);
    }
  }

  private static Report plain() {
    Report report = Report.of("A paper", "");
    report.section("Cash").add(Block.paragraph("Its own words."));
    return report;
  }

  private static Report paper() {
    Report report = plain();
    LedgerReport.workbookSections(ledger(CLUSTER)).forEach(report::add);
    return report;
  }

  private static byte[] bytes(ReportFormat format, Report report) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(report, out, false);
    return out.toByteArray();
  }

  /** Returns every cell, by a place such as Cash!B7. */
  private static Map<String, Cell> cells(byte[] book) throws IOException {
    Map<String, Cell> cells = new LinkedHashMap<>();
    try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(book))) {
      for (Sheet sheet : workbook.getSheets().toList()) {
        for (Row row : sheet.read()) {
          row.stream()
              .filter(cell -> cell != null)
              .forEach(cell -> cells.put(sheet.getName() + "!" + cell.getAddress(), cell));
        }
      }
    }
    return cells;
  }

  private static Cell beside(Map<String, Cell> cells, String label, int columns) {
    List<Cell> all = List.copyOf(cells.values());
    return all.get(all.stream().map(Cell::getText).toList().indexOf(label) + columns);
  }

  private static double number(Cell cell) {
    return Double.parseDouble(cell.getRawValue());
  }
}
