package gpurisk.analysis;

import gpurisk.engine.tally.Summary;
import gpurisk.models.Output;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.BadInput;
import gpurisk.scenarios.problem.Spelling;
import java.util.List;
import java.util.Optional;

/** Chooses the one output that an analysis works on. */
public final class Measures {
  private Measures() {}

  /** Returns the first of these that the model reports, or else the scenario's only output. */
  public static Output usual(Plan plan, String flag, String... preferred) {
    for (String name : preferred) {
      Optional<Output> output = plan.modelOutput(name);
      if (output.isPresent()) {
        return output.get();
      }
    }
    if (plan.outputs().size() != 1) {
      throw new BadInput(
          flag,
          "the scenario has several outputs, so choose one with "
              + flag
              + ": "
              + String.join(", ", names(plan)));
    }
    return plan.outputs().getFirst();
  }

  /** Returns the output that a flag names, with or without {@code outputs.} before it. */
  public static Output named(Plan plan, String flag, String typed) {
    String name = typed.strip().replaceFirst("^outputs\\.", "");
    return plan.output(name)
        .orElseThrow(
            () ->
                new BadInput(
                    flag,
                    "the scenario has no output " + Spelling.quoted(name) + advice(plan, name)));
  }

  /** Refuses an output that has no mean, and shows how to ask for one that has. */
  public static void requireFinite(Outcome outcome, Plan plan, String flag) {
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
            + Numbers.grouped(Math.round(share * summary.count()))
            + " of "
            + Numbers.grouped(summary.count())
            + " trials, so it has no mean. Use "
            + (payback ? "npv" : "another output")
            + ", or the chance of meeting a limit: --set 'outputs.within="
            + name
            + " <= "
            + (payback ? Integer.toString(plan.months().horizon()) : "LIMIT")
            + "' "
            + flag
            + " within");
  }

  private static String advice(Plan plan, String name) {
    return name.equals("irr") || plan.assumption(name).isPresent()
        ? "; make it one with --set 'outputs.mine=" + name + "', and ask for mine"
        : Spelling.hintOrList(name, names(plan));
  }

  private static List<String> names(Plan plan) {
    return plan.outputs().stream().map(Output::name).toList();
  }
}
