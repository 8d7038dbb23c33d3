package gpurisk.analysis;

import gpurisk.analysis.trials.OutputSummary;
import gpurisk.engine.tally.Summary;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.problems.BadInput;
import gpurisk.problems.NumberText;
import gpurisk.problems.Spelling;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Optional;

/** Chooses the one output that an analysis works on. */
public final class OutputChoice {
  private OutputChoice() {}

  /** Returns the first of these that the model reports, or else the scenario's only output. */
  public static CompiledOutput usual(CompiledScenario compiled, String flag, String... preferred) {
    for (String name : preferred) {
      Optional<CompiledOutput> output = compiled.modelOutput(name);
      if (output.isPresent()) {
        return output.get();
      }
    }
    if (compiled.outputs().size() != 1) {
      throw new BadInput(
          flag,
          "the scenario has several outputs, so choose one with "
              + flag
              + ": "
              + String.join(", ", names(compiled)));
    }
    return compiled.outputs().getFirst();
  }

  /** Returns the output that a flag names, with or without {@code outputs.} before it. */
  public static CompiledOutput named(CompiledScenario compiled, String flag, String typed) {
    String name = typed.strip().replaceFirst("^outputs\\.", "");
    return compiled
        .output(name)
        .orElseThrow(
            () ->
                new BadInput(
                    flag,
                    "the scenario has no output "
                        + Spelling.quoted(name)
                        + advice(compiled, name)));
  }

  /** Refuses an output that has no mean, and shows how to ask for one that has. */
  public static void requireFinite(OutputSummary outcome, CompiledScenario compiled, String flag) {
    Summary summary = outcome.summary();
    if (Double.isFinite(summary.min()) && Double.isFinite(summary.max())) {
      return;
    }
    double share =
        1 - summary.shareAtMost(Double.MAX_VALUE) + summary.shareAtMost(-Double.MAX_VALUE);
    String name = outcome.name();
    boolean payback = name.equals("payback_month");
    throw new BadInput(
        flag,
        name
            + (payback ? " is never (infinite) in " : " is infinite in ")
            + NumberText.grouped(Math.round(share * summary.count()))
            + " of "
            + NumberText.grouped(summary.count())
            + " trials, so it has no mean. Use "
            + (payback ? "npv" : "another output")
            + ", or the chance of meeting a limit: --set 'outputs.within="
            + name
            + " <= "
            + (payback ? Integer.toString(compiled.months().horizon()) : "LIMIT")
            + "' "
            + flag
            + " within");
  }

  private static String advice(CompiledScenario compiled, String name) {
    return name.equals("irr") || compiled.assumption(name).isPresent()
        ? "; make it one with --set 'outputs.mine=" + name + "', and ask for mine"
        : Spelling.hintOrList(name, names(compiled));
  }

  private static List<String> names(CompiledScenario compiled) {
    return compiled.outputs().stream().map(CompiledOutput::name).toList();
  }
}
