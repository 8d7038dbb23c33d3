package gpurisk.scenarios;

import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.GraphTraversal;
import gpurisk.engine.graph.Node;
import gpurisk.engine.run.TrialValues;
import gpurisk.engine.run.Workers;
import gpurisk.engine.sample.Aim;
import gpurisk.engine.sample.AimFinder;
import gpurisk.models.declare.CompiledOutput;
import gpurisk.models.declare.Role;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The trials that show which ways through a scenario's draws matter to its main outputs. */
final class Pilot {
  private static final int MOST_OUTPUTS = 8;

  private Pilot() {}

  static Aim aim(CompiledScenario compiled, Workers workers) {
    List<Expr> outputs = outputs(compiled);
    Set<Draw> draws = new LinkedHashSet<>();
    for (Expr term : GraphTraversal.inOrder(outputs)) {
      if (term.node() instanceof Node.Input input && !input.draw().seed()) {
        draws.add(input.draw());
      } else if (term.node() instanceof Node.Call call) {
        call.routine().normalStream().ifPresent(draws::add);
      }
    }
    List<Draw> discrete =
        GraphTraversal.draws(
            compiled.uncertainInputs().stream()
                .filter(input -> !input.outcomes().isEmpty())
                .flatMap(input -> input.draws().stream())
                .toList());
    return draws.isEmpty()
        ? Aim.NONE
        : AimFinder.find(
            TrialValues.of(outputs, AimFinder.PILOT, 0, AimFinder.TRIALS, workers),
            List.copyOf(draws),
            Set.copyOf(discrete),
            compiled.months().horizon());
  }

  /** Payback turns on the cash that has come back by the end, which no output holds. */
  private static List<Expr> outputs(CompiledScenario compiled) {
    Optional<Expr> cash =
        compiled
            .equations()
            .cashFlows()
            .flatMap(
                flows ->
                    flows
                        .netCash()
                        .map(net -> compiled.months().total(net).minus(flows.upFront())));
    return Stream.concat(
            cash.stream(),
            Stream.of(Role.TOTAL_COST, Role.GAIN, Role.DURATION, Role.USERS)
                .flatMap(
                    role ->
                        compiled.outputs().stream().filter(output -> output.spec().role() == role))
                .map(CompiledOutput::value))
        .filter(Expr::uncertain)
        .distinct()
        .limit(MOST_OUTPUTS)
        .toList();
  }
}
