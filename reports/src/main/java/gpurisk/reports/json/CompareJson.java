package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.TEXT;
import static gpurisk.reports.json.JsonShape.TRUTH;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.compare.RankingByCase;
import gpurisk.analysis.compare.Standing;

/** The options, ranked in the base or in every case. */
public final class CompareJson {

  private static final ObjectShape<Standing> ERRORS =
      new ObjectShape<Standing>()
          .number("mean", option -> option.outcome().meanError())
          .number("chance_best", Standing::chanceError)
          .number("regret", option -> option.regret().meanError())
          .number("behind_best", option -> option.behind().meanError());

  private static final ObjectShape<Standing> OPTION =
      new ObjectShape<Standing>()
          .include(Standing::outcome, CommonJson.BRIEF)
          .number("chance_best", Standing::chanceBest)
          .number("regret", option -> option.regret().mean())
          .number("behind_best", option -> option.behind().mean())
          .number("chance_behind_best", Standing::chanceBehind)
          .object("error", ERRORS);

  static final ObjectShape<OptionRanking> OWN =
      new ObjectShape<OptionRanking>()
          .text("measure", ranking -> ranking.measure().name())
          .key("maximize", OptionRanking::maximize, TRUTH)
          .text("best", ranking -> ranking.best().name())
          .key(
              "within_error",
              ranking -> ranking.withinError().stream().map(Standing::name).toList(),
              TEXT.list())
          .key("options", OptionRanking::ranking, OPTION.by(Standing::name));

  public static final ObjectShape<OptionRanking> COMPARE =
      CommonJson.result(new ObjectShape<OptionRanking>().object("compare", OWN));

  public static final ObjectShape<RankingByCase> CASES =
      new ObjectShape<RankingByCase>()
          .include(all -> all.rankings().base(), COMPARE)
          .key("cases", all -> all.rankings().cases(), COMPARE.map());

  private CompareJson() {}
}
