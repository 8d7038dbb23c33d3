package gpurisk.analysis.compare;

import gpurisk.analysis.Measures;
import gpurisk.analysis.Outcome;
import gpurisk.analysis.Study;
import gpurisk.analysis.Trials;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.models.Output;
import gpurisk.scenarios.Plan;
import gpurisk.scenarios.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Sets the options against each other within each trial. */
final class Contest {
  record Entrant(String name, boolean rented, Output output) {}

  /** Two values that differ by less than this share of the larger are a tie. */
  private static final double ROUNDING = 1e-12;

  private static final int PILOT = 8192;
  private static final int TALLIES = 5;

  private final Study study;
  private final List<Plan> plans;
  private final List<Entrant> entrants;

  /** Each entrant's measure, turned so that the lowest is the best. */
  private final List<Expr> costs;

  Contest(Study study, List<Plan> plans, List<Entrant> entrants, boolean maximize) {
    this.study = study;
    this.plans = plans;
    this.entrants = entrants;
    this.costs =
        entrants.stream()
            .map(entrant -> finite(entrant.output().value()))
            .map(value -> maximize ? value.negated() : value)
            .toList();
  }

  /**
   * Returns the standings, best first, and adds the run's warnings. Tallying every pair would take
   * time as the square of the options, so each is paired only with the leader of the first trials.
   * If another overtakes it, the run is repeated.
   */
  List<Standing> rank(List<Problem> warnings) {
    double[] means =
        Arrays.stream(study.firstTrials(costs, PILOT))
            .mapToDouble(values -> Arrays.stream(values).sum())
            .toArray();
    int leader = 0;
    for (int i = 1; i < means.length; i++) {
      leader = means[i] < means[leader] - ROUNDING * Math.abs(means[leader]) ? i : leader;
    }
    Trials trials = Trials.runAll(study, plans, tallies(leader));
    List<Standing> ranking = standings(trials, leader);
    if (ranking.getFirst().behind().mean() < 0) {
      leader = entrants.stream().map(Entrant::name).toList().indexOf(ranking.getFirst().name());
      study.workers().plan(study.settings().trials());
      ranking = standings(Trials.runAll(study, plans, tallies(leader)), leader);
    }
    warnings.addAll(trials.warnings().stream().distinct().toList());
    return ranking;
  }

  private List<Output> tallies(int leader) {
    Expr lowest = costs.stream().reduce(Expr::min).orElseThrow();
    List<Expr> regrets = costs.stream().map(cost -> excess(cost, lowest)).toList();
    Expr winners = regrets.stream().map(r -> r.equalTo(0)).reduce(Expr::plus).orElseThrow();
    List<Output> tallies = new ArrayList<>();
    for (int i = 0; i < costs.size(); i++) {
      Output measure = entrants.get(i).output();
      Expr regret = regrets.get(i);
      Expr behind = excess(costs.get(i), costs.get(leader));
      tallies.add(measure);
      for (Expr value : List.of(regret.equalTo(0).over(winners), regret, behind, behind.above(0))) {
        tallies.add(new Output(measure.name(), measure.label(), measure.unit(), value));
      }
    }
    return tallies;
  }

  private List<Standing> standings(Trials trials, int leader) {
    List<Standing> standings = new ArrayList<>();
    for (int i = 0; i < entrants.size(); i++) {
      Entrant entrant = entrants.get(i);
      int at = TALLIES * i;
      Outcome outcome = new Outcome(entrant.output(), trials.summary(at));
      Measures.requireFinite(outcome, plans.getFirst(), Compare.FLAG);
      standings.add(
          i == leader ? 0 : i,
          new Standing(
              entrant.name(),
              entrant.rented(),
              outcome,
              Math.clamp(trials.summary(at + 1).mean(), 0, 1),
              trials.summary(at + 2),
              trials.summary(at + 3),
              Math.clamp(trials.summary(at + 4).mean(), 0, 1)));
    }
    standings.sort(Comparator.comparingDouble(standing -> standing.behind().mean() + 0.0));
    return standings;
  }

  /** Returns a - b, or exactly 0 where they differ only by rounding. */
  private Expr excess(Expr a, Expr b) {
    Expr size = costs.stream().map(cost -> cost.then(Op.ABS)).reduce(Expr::max).orElseThrow();
    Expr difference = a.minus(b);
    return difference.times(size.times(ROUNDING).below(difference.then(Op.ABS)));
  }

  /** Keeps infinities out of the differences, so that the run ends and can count them. */
  private static Expr finite(Expr value) {
    return value
        .then(Op.ABS)
        .below(Double.POSITIVE_INFINITY)
        .select(value, value.graph().constant(0));
  }
}
