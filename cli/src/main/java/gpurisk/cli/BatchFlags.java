package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.Findings;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.analysis.sweep.SweepGrid;
import gpurisk.analysis.sweep.SweepTable;
import gpurisk.batch.BatchJob;
import gpurisk.batch.Shard;
import gpurisk.batch.ShardIndex;
import gpurisk.batch.ShardRunner;
import gpurisk.files.AtomicFile;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.reports.sweep.SweepReport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The flags that cut a run or a sweep into shards, and save its progress. */
final class BatchFlags {
  static final ScopedValue<Cluster> CLUSTER = ScopedValue.newInstance();

  /** What a shell reports after SIGTERM. The JVM sets the true status, by the signal. */
  private static final int STOPPED = 143;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Do only part I of N, into --out FILE.shard, for gpurisk merge.")
  private @Nullable String shard;

  @Option(
      names = "--state",
      paramLabel = "FILE",
      description = "Save progress here every minute and on SIGTERM, and pick up from it.")
  private @Nullable Path state;

  /** Tells whether a run must go through {@link #run}. */
  boolean given() {
    return shard != null || state != null || CLUSTER.isBound();
  }

  /** Runs a sweep, or a plain run if there are no axes, and returns the exit status. */
  int run(
      Console console,
      Evaluator evaluator,
      List<SweepAxis> axes,
      OutputFlags output,
      PaperFlags paper)
      throws IOException {
    ShardIndex slot = shard == null ? ShardIndex.WHOLE : ShardIndex.parse(shard);
    checkFlags(paper);
    paper.brief(evaluator);
    BatchJob job = new BatchJob(new SweepGrid(evaluator, axes));
    checkFiles(evaluator, output);
    if (CLUSTER.isBound()) {
      return deliver(console, evaluator, job.result(CLUSTER.get().run(job)), output, paper);
    }
    ShardRunner work = new ShardRunner(job, slot);
    boolean shown = console.watched() && !parsed().hasMatchedOption("--quiet");
    if (!ProgressBar.showing(
        evaluator.workers(), shown ? console.err() : null, () -> finish(work, console))) {
      return STOPPED;
    }
    Shard done = work.shard();
    if (shard == null) {
      return deliver(console, evaluator, job.result(done), output, paper);
    }
    job.check(done);
    AtomicFile.write(outputs().getFirst(), done::write);
    return Main.DONE;
  }

  /** Writes a run's or a sweep's result. An impossible point is bad input, once all is written. */
  static int deliver(
      Console console, Evaluator evaluator, Findings result, OutputFlags output, PaperFlags paper)
      throws IOException {
    if (!(result instanceof SweepTable sweep)) {
      return paper.answer(console, evaluator, _ -> (RunSummary) result, output);
    }
    paper.refuseWith("a sweep");
    int status = output.deliver(console, SweepReport.of(sweep), sweep.warnings());
    List<Diagnostic> errors = sweep.errors();
    if (!errors.isEmpty()) {
      throw new BadInput(errors);
    }
    return status;
  }

  private boolean finish(ShardRunner work, Console console) {
    if (state == null) {
      work.advance(() -> false);
      return true;
    }
    try {
      return new StateFile(state).finish(work, console);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void checkFlags(PaperFlags paper) {
    String where =
        CLUSTER.isBound() ? "on a cluster" : shard == null ? "with --state" : "with --shard";
    String with = " can't be used " + where;
    refuse(
        "--precision", with + "; try it in one process, and give the trials it takes as --trials");
    refuse("--all-cases", with + "; run each case with --case");
    paper.refuseSamples(where);
    if (CLUSTER.isBound()) {
      refuse("--shard", with + ", which makes its own shards");
      refuse("--state", with + ", which runs a lost shard again");
    } else if (shard != null) {
      refuse("--format", with + "; give it to gpurisk merge");
      refuse("--require", with + "; give it to gpurisk merge");
      paper.refuseWith("--shard");
    }
  }

  private void checkFiles(Evaluator evaluator, OutputFlags output) {
    List<String> inputs = new ArrayList<>(evaluator.scenario().files());
    List<Path> outputs = outputs();
    if (state != null) {
      AtomicFile.check("--state", state, inputs);
      inputs.add(state.toString());
      if (outputs.stream().map(BatchFlags::whole).anyMatch(whole(state)::equals)) {
        throw new BadInput("--state", "'" + state + "' is also given to --out");
      }
    }
    if (shard == null) {
      output.check(inputs);
    } else if (outputs.size() == 1
        && outputs.getFirst().toString().toLowerCase(Locale.ROOT).endsWith(".shard")) {
      AtomicFile.check("--out", outputs.getFirst(), inputs);
    } else {
      throw new BadInput(
          "--shard", "needs one --out FILE.shard; gpurisk merge writes the other formats");
    }
  }

  private void refuse(String flag, String cause) {
    if (parsed().hasMatchedOption(flag)) {
      throw new BadInput("", flag + cause);
    }
  }

  private List<Path> outputs() {
    return parsed().matchedOptionValue("--out", List.of());
  }

  private ParseResult parsed() {
    return Objects.requireNonNull(command).commandLine().getParseResult();
  }

  private static Path whole(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
