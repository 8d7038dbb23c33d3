package gpurisk.cli;

import gpurisk.cli.Cli.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs commands in which @ stands for a folder, in this process or in one of their own. */
record Batch(Path folder) {
  /**
   * A scenario that is quick, with far tails, tiny values, infinities, a floor and whole numbers.
   */
  static final String AWKWARD =
      """
      model: custom
      variables:
        scale: 1
        x: normal(0, 1)
      outputs:
        wild: scale * pareto(0.7, 1) * x
        wide: exp(9 * x)
        floored: max(x, 0)
        never: 1 / bernoulli(90%)
        count: poisson(3)
        fixed: 7
        likely: x < scale
      """;

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(folder.resolve(name));
  }

  List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  Answer run(String line) {
    return Cli.run(new byte[0], words(line));
  }

  /** Runs each shard of a command, and returns the files' names. */
  List<String> shards(String line, int count) {
    List<String> names = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      names.add("@" + i + ".shard");
      run(line + " --shard " + i + "/" + count + " --out " + names.getLast()).succeeded();
    }
    return names;
  }

  Answer merge(List<String> shards, String flags) {
    return run("merge " + String.join(" ", shards) + " " + flags);
  }

  ProcessBuilder process(String javaFlags, String line) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + Cli.ROOT.resolve("scripts/jvm.options"));
    command.addAll(Cli.words("-XX:TieredStopAtLevel=1 " + javaFlags));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(words(line));
    return new ProcessBuilder(command);
  }

  private List<String> words(String line) {
    return Cli.words(line).stream().map(word -> word.replace("@", folder + "/")).toList();
  }
}
