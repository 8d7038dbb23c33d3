package gpurisk.cli;

import gpurisk.api.Answer;
import gpurisk.api.MergeRequest;
import gpurisk.api.PaperOptions;
import gpurisk.api.Result;
import gpurisk.api.SweepResult;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Put shards together, and report what one process would have.",
    footer = {
      "",
      "Examples:",
      "  gpurisk run h100-cluster --shard 1/2 --out 1.shard",
      "  gpurisk run h100-cluster --shard 2/2 --out 2.shard",
      "  gpurisk merge 1.shard 2.shard --out result.json"
    })
final class MergeCommand implements Action {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Every shard of one run or sweep, in any order.")
  private List<Path> files = new ArrayList<>();

  /** It is declared only so that its refusal can say what to do instead. */
  @CommandLine.Option(names = "--samples", hidden = true)
  private @Nullable Path samples;

  @Mixin private OutputFlags output = new OutputFlags();
  @Mixin private PaperFlags paper = new PaperFlags();

  @Override
  public int run(Console console) throws IOException {
    if (samples != null) {
      throw new BadInput(
          Code.CONFLICTING_ARGUMENTS,
          "",
          "--samples can't be used with merge; a plain run with fewer --trials gives the first of"
              + " them");
    }
    MergeRequest plain = MergeRequest.of(files).withThreads(Cores.allowed());
    PaperOptions options = paper.options();
    MergeRequest request = paper.isWanted(output) ? plain.withPaper(options) : plain;
    return output.answer(
        console,
        () -> files.stream().map(Path::toString).toList(),
        () -> {
          Answer answer = output.run(console, request);
          if (answer instanceof SweepResult) {
            paper.refuseWith("a sweep");
          } else if (answer instanceof Result && paper.isWanted(output)) {
            paper.refuseWith("shards that were run with --only");
          }
          return answer;
        },
        paper.isInText(output));
  }
}
