package gpurisk.cli;

import gpurisk.api.Answer;
import gpurisk.api.Request;
import gpurisk.api.Scenario;
import gpurisk.api.ShardResult;
import gpurisk.problems.Parameter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that cut a run or a sweep into shards, and save its progress. */
final class BatchFlags {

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

  /** Makes the request for one of so many shards. */
  interface Sharding {
    Request<ShardResult> shard(int index, int count);
  }

  boolean isShard() {
    return shard != null;
  }

  Optional<Path> state() {
    return Optional.ofNullable(state);
  }

  /** Answers the whole request, or the one shard of it that was asked for. */
  int answer(
      Console console,
      Scenario scenario,
      Request<? extends Answer> whole,
      Sharding parts,
      OutputFlags output,
      boolean wholePaper)
      throws IOException {
    state().ifPresent(file -> output.requireApart(Parameter.STATE, file));
    Supplier<List<String>> inputs =
        () ->
            Stream.concat(scenario.files().stream(), state().map(Path::toString).stream()).toList();
    if (shard == null) {
      return output.answer(console, inputs, () -> run(console, whole, output), wholePaper);
    }
    Matcher numbers = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(shard.strip());
    if (!numbers.matches()) {
      throw Parameter.SHARD.mustBe("I/N, as in 3/10", shard);
    }
    Request<ShardResult> part =
        parts.shard(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    return output.shard(console, inputs, () -> run(console, part, output));
  }

  private <R> R run(Console console, Request<R> request, OutputFlags output) {
    return state == null
        ? output.run(console, request)
        : StopOnSignal.run(request, task -> output.await(console, task), state, console);
  }
}
