package gpurisk.api;

import gpurisk.api.FitRequest.Kind;
import gpurisk.problems.Code;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Parameter;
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
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a user has said about reading a file of records, and which kinds of fit take each argument.
 */
record FitArguments(Kind kind, Map<Parameter, String> given, List<String> where) {
  private static final Set<Kind> SERIES = Set.of(Kind.VALUES, Kind.PRICES);
  private static final Set<Kind> ANY = Set.of(Kind.values());
  private static final Map<Parameter, Set<Kind>> TAKERS =
      Map.ofEntries(
          Map.entry(Parameter.COLUMN, SERIES),
          Map.entry(Parameter.ROW, SERIES),
          Map.entry(Parameter.SCALE, Set.of(Kind.VALUES, Kind.PRICES, Kind.BOM)),
          Map.entry(Parameter.NODES, Set.of(Kind.FAULTS)),
          Map.entry(Parameter.DAYS, Set.of(Kind.FAULTS)),
          Map.entry(Parameter.MODEL, Set.of(Kind.FAULTS)),
          Map.entry(Parameter.GPUS, Set.of(Kind.JOBS)),
          Map.entry(Parameter.FROM, Set.of(Kind.JOBS)),
          Map.entry(Parameter.TO, Set.of(Kind.JOBS)),
          Map.entry(Parameter.WHERE, ANY),
          Map.entry(Parameter.SHEET, ANY),
          Map.entry(Parameter.DECIMAL, ANY),
          Map.entry(Parameter.DATES, ANY),
          Map.entry(Parameter.ENCODING, ANY));

  FitArguments with(Parameter parameter, String text) {
    if (!TAKERS.getOrDefault(parameter, Set.of()).contains(kind)) {
      throw parameter.refuse(Code.NOT_APPLICABLE, "fit " + word(kind) + " doesn't take this flag");
    }
    if (parameter.equals(Parameter.WHERE)) {
      return new FitArguments(kind, given, Stream.concat(where.stream(), Stream.of(text)).toList());
    }
    Map<Parameter, String> more = new HashMap<>(given);
    more.put(parameter, text);
    if (more.containsKey(Parameter.COLUMN) && more.containsKey(Parameter.ROW)) {
      throw Parameter.ROW.refuse(
          Code.CONFLICTING_ARGUMENTS,
          "give " + Parameter.ROW + " or " + Parameter.COLUMN + ", not both");
    }
    return new FitArguments(kind, more, where);
  }

  Fit fit(Spool spool) {
    RecordFile source =
        new RecordFile(
            spool.file(),
            spool.name(),
            given.get(Parameter.SHEET),
            where,
            choice(Parameter.DECIMAL, RecordFile.Decimal.class),
            choice(Parameter.DATES, RecordFile.DateOrder.class),
            encoding());
    double factor = Objects.requireNonNullElse(positive(Parameter.SCALE), 1.0);
    return switch (kind) {
      case VALUES -> ValuesFit.of(source, series(source).scaled(factor));
      case PRICES -> PricesFit.of(source, series(source).scaled(factor));
      case FAULTS ->
          FaultsFit.of(
              source,
              count(
                  Parameter.NODES,
                  "how many nodes the fleet has; a log names only those that failed"),
              positive(Parameter.DAYS),
              Objects.requireNonNullElse(
                  choice(Parameter.MODEL, FaultsFit.Target.class), FaultsFit.Target.CLUSTER));
      case JOBS ->
          JobsFit.of(
              source,
              count(Parameter.GPUS, "how many GPUs the cluster has, busy or not"),
              date(Parameter.FROM),
              date(Parameter.TO));
      case BOM -> BomFit.of(source, factor);
    };
  }

  private Series series(RecordFile source) {
    String row = given.get(Parameter.ROW);
    return row == null
        ? SeriesReader.column(source, given.get(Parameter.COLUMN))
        : SeriesReader.row(source, row);
  }

  private <E extends Enum<E>> @Nullable E choice(Parameter parameter, Class<E> type) {
    String text = given.get(parameter);
    if (text == null) {
      return null;
    }

    Map<String, E> choices = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      choices.put(word(constant), constant);
    }
    E chosen = choices.get(text.toLowerCase(Locale.ROOT));
    if (chosen == null) {
      throw parameter.refuse(
          Code.INVALID_ARGUMENT,
          "found " + Spelling.quoted(text) + Spelling.hintOrList(text, choices.keySet()));
    }
    return chosen;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private @Nullable Double positive(Parameter parameter) {
    String text = given.get(parameter);
    if (text == null) {
      return null;
    }

    double value = NumberGrammar.parse(text).orElse(0);
    if (!(value >= 1e-12 && value <= 1e12)) {
      throw parameter.refuse(
          Code.INVALID_ARGUMENT,
          "found " + Spelling.quoted(text) + "; give a number above 0, from 1e-12 to 1e12");
    }
    return value;
  }

  private int count(Parameter parameter, String meaning) {
    String text = given.get(parameter);

    if (text == null) {
      throw parameter.refuse(Code.MISSING_ARGUMENT, "this flag is required: " + meaning);
    }
    double value = NumberGrammar.parse(text).orElse(0);
    if (value < 1 || value != (int) value) {
      throw parameter.refuse(
          Code.INVALID_ARGUMENT,
          "found " + Spelling.quoted(text) + "; give a whole number from 1: " + meaning);
    }
    return (int) value;
  }

  private @Nullable Charset encoding() {
    String name = given.get(Parameter.ENCODING);
    try {
      return name == null ? null : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw Parameter.ENCODING.mustBe(
          "an encoding such as UTF-8, UTF-16LE, windows-1252 or GBK", String.valueOf(name));
    }
  }

  private @Nullable LocalDate date(Parameter parameter) {
    String text = given.get(parameter);

    if (text == null) {
      return null;
    }
    try {
      // Anything but a year of four digits, from 1900 to 2199, is made to fail.
      return LocalDate.parse(text.matches("(19|20|21)\\d\\d-.*") ? text : "");
    } catch (DateTimeParseException e) {
      throw parameter.refuse(
          Code.INVALID_ARGUMENT,
          "found " + Spelling.quoted(text) + "; give a date such as 2026-03-01");
    }
  }
}
