package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.paper.PaperAnalysis;
import gpurisk.analysis.paper.PaperScope;
import gpurisk.analysis.paper.PaperScope.Part;
import gpurisk.analysis.paper.TrialTable;
import gpurisk.analysis.run.RunSummary;
import gpurisk.files.AtomicFile;
import gpurisk.models.declare.Unit;
import gpurisk.problems.BadInput;
import gpurisk.problems.NumberGrammar;
import gpurisk.problems.Spelling;
import gpurisk.reports.paper.PaperReport;
import gpurisk.reports.paper.SamplesCsv;
import gpurisk.reports.render.ReportFormat;
import gpurisk.reports.run.RunReport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that take a run beyond its own tallies: the whole paper, and every trial's values. */
final class PaperFlags {
  private static final String SAMPLES = "--samples";
  private static final String DEADLINE = "--deadline-days";

  @Option(
      names = "--full",
      description = "Give the whole paper as text or JSON too. Other formats always have it.")
  private boolean full;

  @Option(
      names = "--confidence",
      paramLabel = "SHARE",
      description = "The chance that the budget with its contingency is enough (default 80%%).")
  private @Nullable String confidence;

  @Option(
      names = "--budget",
      paramLabel = "AMOUNT",
      description = "Give the chance of staying within it.")
  private @Nullable String budget;

  @Option(
      names = DEADLINE,
      paramLabel = "DAYS",
      description = "Give the chance that a training run meets it, and the budget too.")
  private @Nullable String deadline;

  @Option(
      names = "--skip",
      split = ",",
      paramLabel = "NAME",
      description =
          "Leave slow analyses out of the paper: sensitivity, cases, options, checkpoint or all.")
  private List<String> skipped = new ArrayList<>();

  @Option(
      names = SAMPLES,
      paramLabel = "FILE.csv",
      description = "Write every trial's inputs and outputs.")
  private @Nullable Path samples;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** Runs the study, and delivers the run alone or the paper, whichever the flags ask for. */
  int answer(
      Console console, Evaluator evaluator, Function<Evaluator, RunSummary> run, OutputFlags output)
      throws IOException {
    checkSamples(evaluator);
    PaperScope brief = brief(evaluator);
    if (!full && !tuned() && !output.wantsFull()) {
      return output.answer(
          console, evaluator, () -> sampled(evaluator, run.apply(evaluator)), RunReport::of);
    }
    boolean inTerminal = full || !output.wantsFull();
    return output.answer(
        console,
        evaluator,
        () -> PaperAnalysis.of(evaluator, sampled(evaluator, run.apply(evaluator)), brief),
        paper -> PaperReport.of(paper, inTerminal));
  }

  /** Refuses these flags beside one that makes no paper, so that none is silently ignored. */
  void refuseWith(String flag) {
    if (full || tuned() || !skipped.isEmpty() || samples != null) {
      throw new BadInput(
          flag,
          "can't go with --full, --confidence, --budget, --deadline-days, --skip or --samples,"
              + " which are for one run's paper");
    }
  }

  /** Refuses to write trials that were run elsewhere, or earlier. */
  void refuseSamples(String where) {
    if (samples != null) {
      throw new BadInput(
          "",
          SAMPLES
              + " can't be used "
              + where
              + "; a plain run with fewer --trials gives the first of them");
    }
  }

  private boolean tuned() {
    return confidence != null || budget != null || deadline != null;
  }

  /** Returns what the flags ask of the paper, or refuses them. */
  PaperScope brief(Evaluator evaluator) {
    if (deadline != null && !evaluator.scenario().modelName().equals("training")) {
      throw new BadInput(
          DEADLINE,
          "is for a training run, and this scenario's model is "
              + evaluator.scenario().modelName());
    }
    if (budget != null
        && evaluator.scenario().plan(evaluator.overrides()).outputs().stream()
            .allMatch(each -> each.unit() == Unit.TRUTH)) {
      throw new BadInput("--budget", "needs an amount to limit, but every output is a comparison");
    }
    return new PaperScope(
        number("--confidence", confidence, 0.01, 0.999, "from 1% to 99.9%, as in 90%")
            .orElse(PaperScope.USUAL_CONFIDENCE),
        number(
            "--budget", budget, 0, Double.MAX_VALUE, "an amount with no currency sign, as in 33M"),
        number(
            DEADLINE,
            deadline,
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            "a number of days above 0, as in 45"),
        parts());
  }

  private static OptionalDouble number(
      String flag, @Nullable String text, double least, double most, String allowed) {
    if (text == null) {
      return OptionalDouble.empty();
    }
    double value = NumberGrammar.parse(text).orElse(Double.NaN);
    if (!(value >= least && value <= most)) {
      throw new BadInput(flag, "found " + Spelling.quoted(text) + ", but it must be " + allowed);
    }
    return OptionalDouble.of(value);
  }

  private Set<Part> parts() {
    Set<Part> parts = EnumSet.noneOf(Part.class);
    for (String name : skipped) {
      List<Part> named =
          Stream.of(Part.values())
              .filter(part -> name.equals("all") || name.equals(part.key()))
              .toList();
      if (named.isEmpty()) {
        List<String> names =
            Stream.concat(Stream.of(Part.values()).map(Part::key), Stream.of("all")).toList();
        throw new BadInput(
            "--skip",
            "there is no analysis " + Spelling.quoted(name) + Spelling.hintOrList(name, names));
      }
      parts.addAll(named);
    }
    return parts;
  }

  private void checkSamples(Evaluator evaluator) {
    if (samples == null) {
      return;
    }
    if (ReportFormat.forFile(samples.toString())
        .filter(format -> format != ReportFormat.CSV && format != ReportFormat.TEXT)
        .isPresent()) {
      throw new BadInput(SAMPLES, "writes CSV, so end the name of '" + samples + "' in .csv");
    }
    List<Path> outs = Objects.requireNonNull(command).findOption("--out").getValue();
    for (Path out : outs) {
      if (out.toAbsolutePath().normalize().equals(samples.toAbsolutePath().normalize())) {
        throw new BadInput(SAMPLES, "names the same file as --out; give each its own");
      }
    }
    AtomicFile.check(SAMPLES, samples, evaluator.scenario().files());
  }

  /** Writes the samples only now, when the run has passed its checks and its length is known. */
  private RunSummary sampled(Evaluator evaluator, RunSummary run) {
    if (samples != null) {
      checkSamples(evaluator);
      try {
        AtomicFile.write(samples, out -> SamplesCsv.write(new TrialTable(evaluator, run), out));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return run;
  }
}
