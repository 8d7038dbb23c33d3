package gpurisk.cli;

import gpurisk.api.Answer;
import gpurisk.api.Format;
import gpurisk.api.OptimizeResult;
import gpurisk.api.PaperResult;
import gpurisk.api.Problem;
import gpurisk.api.Request;
import gpurisk.api.Requirement;
import gpurisk.api.Runner;
import gpurisk.api.ShardResult;
import gpurisk.api.SweepResult;
import gpurisk.api.Task;
import gpurisk.files.AtomicFile;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a result goes and what it must satisfy. */
final class OutputFlags {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "text (the default), json, csv or markdown, on standard output.")
  private @Nullable String format;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Also write a .html, .xlsx, .json, .csv, .md or .txt file. May be repeated.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "CONDITION",
      description = "Exit with 3 unless this holds of the JSON result. May be repeated.")
  private List<String> requirements = new ArrayList<>();

  @Option(
      names = "--quiet",
      description = "No progress, warnings or hints; with --out, no text either.")
  private boolean quiet;

  private Function<Answer, Optional<String>> hint = _ -> Optional.empty();

  /** Sets what to tell a person who reads standard error, once the answer is out. */
  void hintWith(Function<Answer, Optional<String>> source) {
    hint = source;
  }

  /** Checks the flags, works out the answer with a progress bar, and delivers it. */
  int answer(Console console, Supplier<List<String>> inputs, Request<? extends Answer> request)
      throws IOException {
    return answer(console, inputs, () -> run(console, request), false);
  }

  /**
   * As {@link #answer(Console, Supplier, Request)}, for an answer that is worked out in any way.
   *
   * @param inputs gives the files that are being read, which none that is written may replace
   * @param wholePaper whether text shows all of a paper, and not just its run on one screen
   */
  int answer(
      Console console,
      Supplier<List<String>> inputs,
      Supplier<? extends Answer> work,
      boolean wholePaper)
      throws IOException {
    var _ = standardFormat();
    List<Requirement> required = requirements.stream().map(Requirement::parse).toList();
    files.forEach(OutputFlags::formatOf);
    Answer answer = guarding(inputs, work);
    Answer inText = answer instanceof PaperResult paper && !wholePaper ? paper.run() : answer;
    write(console, kind -> kind == Format.TEXT ? inText : answer);
    warn(console, answer.warnings());
    if (!quiet && !console.json()) {
      hint.apply(answer).ifPresent(text -> console.tell("hint: " + text));
    }
    int status = Main.DONE;
    for (Requirement requirement : required) {
      Optional<Problem> shortfall = requirement.shortfall(answer);
      shortfall.ifPresent(problem -> console.error("not met: ", Notice.of(problem)));
      status = shortfall.isPresent() ? Main.UNMET : status;
    }
    if (answer instanceof OptimizeResult search && !search.feasible()) {
      console.error(
          "not met: ",
          Notice.of(
              Code.REQUIREMENT_NOT_MET,
              "no candidate meets every condition; the result is the nearest"));
      status = Main.UNMET;
    }
    // An impossible point is bad input, once all is written.
    if (answer instanceof SweepResult sweep && !sweep.errors().isEmpty()) {
      Main.refuse(sweep.errors(), console);
      return Main.BAD_INPUT;
    }
    return status;
  }

  /** Works out one shard, and writes it to the one file. */
  int shard(Console console, Supplier<List<String>> inputs, Supplier<ShardResult> work)
      throws IOException {
    if (format != null || !requirements.isEmpty()) {
      throw new BadInput(
          Code.CONFLICTING_ARGUMENTS,
          "",
          (format != null ? "--format" : "--require")
              + " can't be used with --shard; give it to gpurisk merge");
    }
    if (files.size() != 1
        || !files.getFirst().toString().toLowerCase(Locale.ROOT).endsWith(".shard")) {
      throw Parameter.SHARD.refuse(
          Code.MISSING_ARGUMENT,
          "needs one --out FILE.shard; gpurisk merge writes the other formats");
    }
    ShardResult shard = guarding(inputs, work);
    AtomicFile.write(files.getFirst(), shard::write);
    warn(console, shard.warnings());
    return Main.DONE;
  }

  <R> R run(Console console, Request<R> request) {
    return showsBar(console)
        ? await(console, Runner.shared().submit(request))
        : Runner.shared().run(request);
  }

  <R> R await(Console console, Task<R> task) {
    return showsBar(console) ? ProgressBar.await(task, console.err()) : task.get();
  }

  /** Tells whether any format asked for shows more than the terminal does. */
  boolean wantsDocument() {
    return Stream.concat(Stream.of(standardFormat()), files.stream().map(OutputFlags::formatOf))
        .anyMatch(kind -> kind != Format.TEXT && kind != Format.JSON);
  }

  /** Refuses another flag's file if a result would be written to it too. */
  void requireApart(Parameter flag, Path file) {
    if (files.stream().anyMatch(out -> AtomicFile.isSame(out, file))) {
      throw flag.refuse(
          Code.CONFLICTING_ARGUMENTS,
          "'" + file + "' is also given to --out; give each its own file");
    }
  }

  /** Checks the files before the work, and again if it turned out to read data files too. */
  private <R> R guarding(Supplier<List<String>> inputs, Supplier<R> work) {
    List<String> before = inputs.get();
    files.forEach(file -> AtomicFile.check(Parameter.OUT, file, before));
    R result = work.get();
    if (!inputs.get().equals(before)) {
      files.forEach(file -> AtomicFile.check(Parameter.OUT, file, inputs.get()));
    }
    return result;
  }

  private void write(Console console, Function<Format, Answer> shown) throws IOException {
    for (Path file : files) {
      AtomicFile.write(file, out -> shown.apply(formatOf(file)).write(formatOf(file), out));
    }
    if (!quiet || files.isEmpty() || format != null) {
      Format kind = standardFormat();
      try {
        shown
            .apply(kind)
            .write(
                kind == Format.TEXT && console.colour() ? Format.COLOURED_TEXT : kind,
                console.out());
      } catch (IOException e) {
        throw new IOException("can't write to standard output: " + e.getMessage(), e);
      }
    }
  }

  private void warn(Console console, List<Problem> warnings) {
    if (!quiet) {
      warnings.forEach(console::warn);
    }
  }

  private boolean showsBar(Console console) {
    return console.watched() && !quiet;
  }

  private Format standardFormat() {
    String name = format == null ? "text" : format;
    return Format.forFile(name)
        .filter(found -> found != Format.HTML && found != Format.XLSX)
        .orElseThrow(
            () ->
                Parameter.FORMAT.refuse(
                    Code.INVALID_ARGUMENT,
                    "found "
                        + Spelling.quoted(name)
                        + "; use text, json, csv or markdown, or --out for a .html or .xlsx file"));
  }

  private static Format formatOf(Path file) {
    return Format.forFile(file.toString())
        .filter(_ -> file.toString().contains("."))
        .orElseThrow(
            () ->
                Parameter.OUT.refuse(
                    Code.INVALID_ARGUMENT,
                    "can't tell the format of '"
                        + file
                        + "'; end its name in .html, .xlsx, .json, .csv, .md or .txt"));
  }
}
