package gpurisk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Spelling;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Chooses the command, and turns whatever happens into an exit status. */
@Command(
    name = "gpurisk",
    description = "A Monte Carlo risk engine for GPU spending.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Exit status: 0 done, 1 the machine failed, 2 bad input, 3 a --require failed.",
      "",
      "Examples:",
      "  gpurisk run h100-cluster",
      "  gpurisk init h100-cluster --out mine.yaml",
      "  gpurisk run mine.yaml --set 'discount_rate=12%%' --out paper.html",
      "  gpurisk run --help"
    })
public final class Main {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int UNMET = 3;

  private static final int MOST_PROBLEMS = 200;

  private Main() {}

  private static Map<String, Supplier<Action>> commands() {
    Map<String, Supplier<Action>> commands = new LinkedHashMap<>();
    commands.put("run", RunCommand::new);
    commands.put("sweep", SweepCommand::new);
    commands.put("merge", MergeCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("checkpoint", CheckpointCommand::new);
    commands.put("compare", CompareCommand::new);
    commands.put("sensitivity", SensitivityCommand::new);
    commands.put("breakeven", BreakevenCommand::new);
    commands.put("fit", FitCommand::new);
    commands.put("init", InitCommand::new);
    commands.put("schema", SchemaCommand::new);
    return commands;
  }

  public static void main(String[] args) {
    String noColour = System.getenv("NO_COLOR");
    boolean plain =
        (noColour != null && !noColour.isEmpty()) || "dumb".equals(System.getenv("TERM"));
    System.exit(
        run(
            args,
            new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8),
                Boolean.getBoolean("gpurisk.stdout.terminal") && !plain,
                Boolean.getBoolean("gpurisk.stderr.terminal"))));
  }

  /** Runs a command within this process, and returns its exit status. */
  public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
    return run(args, new Console(in, out, new PrintStream(err, false, UTF_8), false, false));
  }

  static int run(String[] args, Console console) {
    try {
      return dispatch(args, console);
    } catch (BadInput e) {
      List<Diagnostic> problems = e.problems();
      problems.stream().limit(MOST_PROBLEMS).forEach(problem -> console.tell("error: " + problem));
      if (problems.size() > MOST_PROBLEMS) {
        console.tell("... and " + (problems.size() - MOST_PROBLEMS) + " more mistakes");
      }
      return BAD_INPUT;
    } catch (ParameterException e) {
      console.tell("error: " + e.getMessage() + advice(e));
      return BAD_INPUT;
    } catch (IOException e) {
      console.tell("error: " + e.getMessage());
    } catch (UncheckedIOException e) {
      console.tell("error: " + Objects.requireNonNullElse(e.getCause(), e).getMessage());
    } catch (OutOfMemoryError e) {
      console.tell(
          "error: out of memory; give Java more, as in GPURISK_JAVA_OPTS=-Xmx2g, or use fewer"
              + " --threads");
    } catch (RuntimeException | StackOverflowError e) {
      console.tell(
          "error: this is a bug in gpurisk; please report it with the scenario and the lines"
              + " below");
      e.printStackTrace(console.err());
    }
    return FAILED;
  }

  /** Builds only the command that is asked for, since each costs start-up time. */
  private static int dispatch(String[] args, Console console) throws IOException {
    Map<String, Supplier<Action>> commands = commands();
    String first = args.length == 0 ? "--help" : args[0];
    Supplier<Action> chosen = commands.get(first);
    if (chosen != null) {
      Action action = chosen.get();
      CommandLine line = line(action).setCommandName("gpurisk " + first);
      ParseResult parsed = line.parseArgs(Arrays.copyOfRange(args, 1, args.length));
      return parsed.isUsageHelpRequested()
          ? print(line.getUsageMessage(Ansi.OFF), console)
          : action.run(console);
    }
    if (first.equals("help") && args.length > 1) {
      return dispatch(new String[] {args[1], "--help"}, console);
    }
    if (first.equals("--version") || first.equals("-V")) {
      return print("gpurisk " + RunSettings.VERSION + "\n", console);
    }
    if (!List.of("--help", "-h", "help").contains(first)) {
      throw new BadInput(
          "",
          "there is no command "
              + Spelling.quoted(first)
              + Spelling.hintOrList(first, commands.keySet()));
    }
    return print(whole().getUsageMessage(Ansi.OFF), console);
  }

  /** Returns the command line with every command. */
  static CommandLine whole() {
    CommandLine line = line(new Main());
    line.getCommandSpec()
        .addOption(OptionSpec.builder("-V", "--version").description("Show the version.").build());
    commands().forEach((name, command) -> line.addSubcommand(name, line(command.get())));
    return line;
  }

  private static CommandLine line(Object command) {
    CommandLine line =
        new CommandLine(command).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    line.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    line.getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .longOptionsMaxWidth(28);
    return line;
  }

  private static String advice(ParameterException e) {
    CommandLine line = e.getCommandLine();
    String hint =
        e instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
            ? Spelling.hint(
                unmatched.getUnmatched().getFirst().replaceFirst("=.*", ""),
                line.getCommandSpec().optionsMap().keySet())
            : "";
    return hint.isEmpty() ? "; see " + line.getCommandName() + " --help" : hint;
  }

  static int print(String text, Console console) throws IOException {
    console.out().write(text.getBytes(UTF_8));
    console.out().flush();
    return DONE;
  }
}
