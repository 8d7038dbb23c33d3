package gpurisk.analysis.compare;

import gpurisk.analysis.Findings;
import gpurisk.analysis.cases.EachCase;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import java.util.List;
import java.util.Map;

/** The options, ranked in the base and in every case. */
public record RankingByCase(EachCase<OptionRanking> rankings) implements Findings {
  @Override
  public List<Diagnostic> warnings() {
    return rankings.warnings(OptionRanking::warnings);
  }

  @Override
  public Map<String, Object> figures() {
    Map<String, Object> cases = Figures.of();
    rankings.cases().forEach((name, ranking) -> cases.put(name, ranking.figures()));
    Map<String, Object> figures = rankings.base().figures();
    figures.put("cases", cases);
    return figures;
  }
}
