package gpurisk.cli;

import gpurisk.analysis.Result;
import gpurisk.analysis.Study;
import gpurisk.analysis.run.RunResult;
import gpurisk.analysis.shard.Job;
import gpurisk.analysis.shard.Shard;
import gpurisk.analysis.shard.Slot;
import gpurisk.analysis.shard.Work;
import gpurisk.analysis.sweep.Axis;
import gpurisk.analysis.sweep.Sweep;
import gpurisk.analysis.sweep.SweepResult;
import gpurisk.reports.sweep.SweepReport;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Problem;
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
  int run(Console console, Study study, List<Axis> axes, OutputFlags output, PaperFlags paper)
      throws IOException {
    Slot slot = shard == null ? Slot.WHOLE : Slot.parse(shard);
    checkFlags(paper);
    paper.brief(study);
    Job job = new Job(new Sweep(study, axes));
    checkFiles(study, output);
    if (CLUSTER.isBound()) {
      return deliver(console, study, job.result(CLUSTER.get().run(job)), output, paper);
    }
    Work work = new Work(job, slot);
    boolean shown = console.watched() && !parsed().hasMatchedOption("--quiet");
    if (!Progress.showing(
        study.workers(), shown ? console.err() : null, () -> finish(work, console))) {
      return STOPPED;
    }
    Shard done = work.shard();
    if (shard == null) {
      return deliver(console, study, job.result(done), output, paper);
    }
    job.check(done);
    OutputFile.write(outputs().getFirst(), done::write);
    return Main.DONE;
  }

  /** Writes a run's or a sweep's result. An impossible point is bad input, once all is written. */
  static int deliver(
      Console console, Study study, Result result, OutputFlags output, PaperFlags paper)
      throws IOException {
    if (!(result instanceof SweepResult sweep)) {
      return paper.answer(console, study, _ -> (RunResult) result, output);
    }
    paper.refuseWith("a sweep");
    int status = output.deliver(console, SweepReport.of(sweep), sweep.warnings());
    List<Problem> errors = sweep.errors();
    if (!errors.isEmpty()) {
      throw new BadInput(errors);
    }
    return status;
  }

  private boolean finish(Work work, Console console) {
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

  private void checkFiles(Study study, OutputFlags output) {
    List<String> inputs = new ArrayList<>(study.scenario().files());
    List<Path> outputs = outputs();
    if (state != null) {
      OutputFile.check("--state", state, inputs);
      inputs.add(state.toString());
      if (outputs.stream().map(BatchFlags::whole).anyMatch(whole(state)::equals)) {
        throw new BadInput("--state", "'" + state + "' is also given to --out");
      }
    }
    if (shard == null) {
      output.check(inputs);
    } else if (outputs.size() == 1
        && outputs.getFirst().toString().toLowerCase(Locale.ROOT).endsWith(".shard")) {
      OutputFile.check("--out", outputs.getFirst(), inputs);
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
