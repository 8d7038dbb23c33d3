package gpurisk.cli;

import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import gpurisk.records.fit.BomFit;
import gpurisk.records.fit.FaultsFit;
import gpurisk.records.fit.Fit;
import gpurisk.records.fit.JobsFit;
import gpurisk.records.fit.PricesFit;
import gpurisk.records.fit.ValuesFit;
import gpurisk.records.series.Series;
import gpurisk.records.series.SeriesReader;
import gpurisk.records.table.RecordFile;
import gpurisk.records.table.Spool;
import gpurisk.reports.fit.FitReport;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Turn records into lines for a scenario.",
    footer = {
      "",
      "Examples:",
      "  gpurisk fit values gpus.csv --column power.draw",
      "  gpurisk fit prices power.csv --scale 0.001 --out prices.html",
      "  gpurisk fit faults tickets.xlsx --nodes 400 --days 349",
      "  gpurisk fit jobs sacct.txt --gpus 512",
      "  gpurisk fit bom quote.xlsx >> mine.yaml"
    })
final class FitCommand implements Action {
  private enum Kind {
    VALUES,
    PRICES,
    FAULTS,
    JOBS,
    BOM
  }

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description =
          "values (any numbers), prices (a dated series), faults (a fault log), jobs (sacct's"
              + " output) or bom (a vendor's quote).")
  private String kindName = "";

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      description = "CSV, TSV, .xlsx, JSON or JSON Lines; - for standard input.")
  private String file = "";

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "values, prices: a heading, its start, or a number from 1.")
  private @Nullable String column;

  @Option(
      names = "--row",
      paramLabel = "NAME",
      description = "values, prices: a series laid across a row.")
  private @Nullable String row;

  @Option(
      names = "--scale",
      paramLabel = "FACTOR",
      description = "values, prices, bom: multiply by this to convert units.")
  private @Nullable String scale;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "faults: the whole fleet's nodes. Required.")
  private @Nullable String nodes;

  @Option(names = "--days", paramLabel = "D", description = "faults: how long the log covers.")
  private @Nullable String days;

  @Option(
      names = "--model",
      paramLabel = "NAME",
      description = "faults: write for cluster (the default) or training.")
  private @Nullable String model;

  @Option(
      names = "--gpus",
      paramLabel = "N",
      description = "jobs: the whole cluster's GPUs. Required.")
  private @Nullable String gpus;

  @Option(
      names = "--from",
      paramLabel = "DATE",
      description = "jobs: the export's --starttime, such as 2026-03-01.")
  private @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "DATE",
      description = "jobs: the export's --endtime. That day is left out.")
  private @Nullable String to;

  @Option(
      names = "--where",
      paramLabel = "KEY=VALUE",
      description = "Use only the rows with this value. May be repeated.")
  private List<String> where = new ArrayList<>();

  @Option(names = "--sheet", paramLabel = "NAME", description = "The workbook's sheet to read.")
  private @Nullable String sheet;

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "point or comma, when the file doesn't show which.")
  private @Nullable String decimal;

  @Option(
      names = "--dates",
      paramLabel = "ORDER",
      description = "day-first or month-first, likewise.")
  private @Nullable String dates;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The text's encoding, such as GBK, when it is detected wrongly.")
  private @Nullable String encoding;

  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    Kind kind = choice("fit", kindName, Kind.class);
    refuseUnless(kind, "--column", column, Kind.VALUES, Kind.PRICES);
    refuseUnless(kind, "--row", row, Kind.VALUES, Kind.PRICES);
    refuseUnless(kind, "--scale", scale, Kind.VALUES, Kind.PRICES, Kind.BOM);
    refuseUnless(kind, "--nodes", nodes, Kind.FAULTS);
    refuseUnless(kind, "--days", days, Kind.FAULTS);
    refuseUnless(kind, "--model", model, Kind.FAULTS);
    refuseUnless(kind, "--gpus", gpus, Kind.JOBS);
    refuseUnless(kind, "--from", from, Kind.JOBS);
    refuseUnless(kind, "--to", to, Kind.JOBS);
    if (column != null && row != null) {
      throw new BadInput("--row", "give --row or --column, not both");
    }
    RecordFile.Decimal mark =
        decimal == null ? null : choice("--decimal", decimal, RecordFile.Decimal.class);
    RecordFile.DateOrder order =
        dates == null ? null : choice("--dates", dates, RecordFile.DateOrder.class);
    Charset charset = encoding == null ? null : charset(encoding);
    try (Spool spool = Spool.of(file, console.in())) {
      output.check(List.of(spool.file().toString()));
      Fit fit =
          fit(kind, new RecordFile(spool.file(), spool.name(), sheet, where, mark, order, charset));
      List<Diagnostic> warnings =
          fit.basis().warnings().stream()
              .map(warning -> new Diagnostic(Place.of(spool.name()), "", warning))
              .toList();
      return output.deliver(console, FitReport.of(fit), warnings);
    }
  }

  private Fit fit(Kind kind, RecordFile source) {
    double factor = scale == null ? 1 : positive("--scale", scale);
    return switch (kind) {
      case VALUES -> ValuesFit.of(source, series(source).scaled(factor));
      case PRICES -> PricesFit.of(source, series(source).scaled(factor));
      case FAULTS ->
          FaultsFit.of(
              source,
              count(
                  "--nodes",
                  nodes,
                  "how many nodes the fleet has; a log names only those that failed"),
              days == null ? null : positive("--days", days),
              model == null
                  ? FaultsFit.Target.CLUSTER
                  : choice("--model", model, FaultsFit.Target.class));
      case JOBS ->
          JobsFit.of(
              source,
              count("--gpus", gpus, "how many GPUs the cluster has, busy or not"),
              date("--from", from),
              date("--to", to));
      case BOM -> BomFit.of(source, factor);
    };
  }

  private Series series(RecordFile source) {
    return row == null ? SeriesReader.column(source, column) : SeriesReader.row(source, row);
  }

  private static void refuseUnless(Kind kind, String flag, @Nullable String given, Kind... kinds) {
    if (given != null && !List.of(kinds).contains(kind)) {
      throw new BadInput(flag, "fit " + word(kind) + " doesn't take this flag");
    }
  }

  private static <E extends Enum<E>> E choice(String flag, String text, Class<E> type) {
    Map<String, E> choices = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      choices.put(word(constant), constant);
    }
    E chosen = choices.get(text.toLowerCase(Locale.ROOT));
    if (chosen == null) {
      throw new BadInput(
          flag, "found " + Spelling.quoted(text) + Spelling.hintOrList(text, choices.keySet()));
    }
    return chosen;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static double positive(String flag, String text) {
    double value = NumberGrammar.parse(text).orElse(0);
    if (!(value >= 1e-12 && value <= 1e12)) {
      throw new BadInput(
          flag, "found " + Spelling.quoted(text) + "; give a number above 0, from 1e-12 to 1e12");
    }
    return value;
  }

  private static int count(String flag, @Nullable String text, String meaning) {
    if (text == null) {
      throw new BadInput(flag, "this flag is required: " + meaning);
    }
    double value = NumberGrammar.parse(text).orElse(0);
    if (value < 1 || value != (int) value) {
      throw new BadInput(
          flag, "found " + Spelling.quoted(text) + "; give a whole number from 1: " + meaning);
    }
    return (int) value;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw Parameter.ENCODING.mustBe(
          "an encoding such as UTF-8, UTF-16LE, windows-1252 or GBK", name);
    }
  }

  private static @Nullable LocalDate date(String flag, @Nullable String text) {
    if (text == null) {
      return null;
    }
    try {
      // Anything but a year of four digits, from 1900 to 2199, is made to fail.
      return LocalDate.parse(text.matches("(19|20|21)\\d\\d-.*") ? text : "");
    } catch (DateTimeParseException e) {
      throw new BadInput(
          flag, "found " + Spelling.quoted(text) + "; give a date such as 2026-03-01");
    }
  }
}
