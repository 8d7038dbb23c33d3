package gpurisk.analysis.compare;

import gpurisk.analysis.Result;
import gpurisk.analysis.cases.EachCase;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.problem.Problem;
import java.util.List;
import java.util.Map;

/** The options, ranked in the base and in every case. */
public record CompareCasesResult(EachCase<CompareResult> rankings) implements Result {
  @Override
  public List<Problem> warnings() {
    return rankings.warnings(CompareResult::warnings);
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
