package gpurisk.analysis.compare;

import gpurisk.analysis.Findings;
import gpurisk.analysis.ScenarioFacts;
import gpurisk.analysis.cases.EachCase;
import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.read.Overrides;
import java.util.List;

/** The options, ranked in the base and in every case. */
public record RankingByCase(EachCase<OptionRanking> rankings) implements Findings {
  @Override
  public ScenarioFacts scenario() {
    return rankings.base().scenario();
  }

  @Override
  public Overrides overrides() {
    return rankings.base().overrides();
  }

  @Override
  public RunSettings settings() {
    return rankings.base().settings();
  }

  @Override
  public List<Diagnostic> warnings() {
    return rankings.warnings(OptionRanking::warnings);
  }
}
