package gpurisk.cli;

import gpurisk.batch.ShardMerger;
import gpurisk.engine.run.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  @Mixin private OutputFlags output = new OutputFlags();
  @Mixin private PaperFlags paper = new PaperFlags();

  @Override
  public int run(Console console) throws IOException {
    output.check(files.stream().map(Path::toString).toList());
    paper.refuseSamples("with merge");
    ShardMerger merge = new ShardMerger();
    for (Path file : files) {
      try (InputStream in = Files.newInputStream(file)) {
        merge.add(file.toString(), in);
      } catch (IOException e) {
        merge.refuse(file.toString(), unreadable(e));
      }
    }
    ShardMerger.Merged merged = merge.result(new Workers(Cores.allowed()));
    return BatchFlags.deliver(console, merged.evaluator(), merged.result(), output, paper);
  }

  static String unreadable(IOException e) {
    return switch (e) {
      case NoSuchFileException _ -> "there is no such file";
      case AccessDeniedException _ -> "can't be read: permission denied";
      default -> "can't be read: " + e.getMessage();
    };
  }
}
