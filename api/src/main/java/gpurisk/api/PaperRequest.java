package gpurisk.api;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.paper.PaperAnalysis;
import gpurisk.analysis.paper.PaperScope;
import gpurisk.engine.run.Workers;
import java.io.IOException;
import java.util.Objects;

/** Asks for the committee's paper: a run, with every analysis that applies to it. */
public final class PaperRequest extends Request<PaperResult> {
  private final RunRequest run;
  private final PaperOptions options;

  private PaperRequest(RunRequest run, PaperOptions options) {
    super(run.threads());
    this.run = run;
    this.options = Objects.requireNonNull(options);
  }

  /** Returns the request for the usual paper of a plain run. */
  public static PaperRequest of(Simulation simulation) {
    return of(RunRequest.of(simulation), PaperOptions.usual());
  }

  /** Returns the request for a paper of any run. */
  public static PaperRequest of(RunRequest run, PaperOptions options) {
    return new PaperRequest(run, options);
  }

  @Override
  PaperResult answer(Workers workers) throws IOException {
    Evaluator evaluator = run.whole(workers, "a paper");
    PaperScope scope = options.scope(evaluator);
    return new PaperResult(PaperAnalysis.of(run.finish(evaluator), scope));
  }
}
