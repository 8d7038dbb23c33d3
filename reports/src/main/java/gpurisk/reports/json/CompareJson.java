package gpurisk.reports.json;

import static gpurisk.reports.json.JsonShape.TEXT;
import static gpurisk.reports.json.JsonShape.TRUTH;

import gpurisk.analysis.compare.OptionRanking;
import gpurisk.analysis.compare.RankingByCase;
import gpurisk.analysis.compare.Standing;
import gpurisk.analysis.trials.Estimate;
import java.util.List;
import java.util.function.Function;

/** The options, ranked in the base or in every case. */
public final class CompareJson {

  private static final ObjectShape<Standing> ERRORS =
      new ObjectShape<Standing>()
          .number("mean", option -> option.outcome().meanError())
          .number("chance_best", Standing::chanceError)
          .number("regret", option -> option.regret().meanError())
          .number("behind_best", option -> option.behind().meanError())
          .optional("saving", option -> option.saving().map(Estimate::error), JsonShape.NUMBER);

  private static final ObjectShape<Standing> OPTION =
      new ObjectShape<Standing>()
          .include(Standing::outcome, CommonJson.BRIEF)
          .number("chance_best", Standing::chanceBest)
          .number("regret", option -> option.regret().mean())
          .number("behind_best", option -> option.behind().mean())
          .number("chance_behind_best", Standing::chanceBehind)
          .optional("saving", option -> option.saving().map(Estimate::value), JsonShape.NUMBER)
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
          .key("options", OptionRanking::ranking, OPTION.by(Standing::name))
          .optional("baseline", OptionRanking::baseline, TEXT)
          .includeAny(
              OptionRanking::worthLearning,
              worths(Estimate::value).object("error", worths(Estimate::error)));

  public static final ObjectShape<OptionRanking> COMPARE =
      CommonJson.result(new ObjectShape<OptionRanking>().object("compare", OWN));

  public static final ObjectShape<RankingByCase> CASES =
      new ObjectShape<RankingByCase>()
          .include(all -> all.rankings().base(), COMPARE)
          .key("cases", all -> all.rankings().cases(), COMPARE.map());

  private CompareJson() {}

  private static ObjectShape<List<OptionRanking.Worth>> worths(Function<Estimate, Double> part) {
    return new ObjectShape<List<OptionRanking.Worth>>()
        .key(
            "worth_learning",
            all ->
                ObjectShape.index(
                    all, OptionRanking.Worth::path, worth -> part.apply(worth.amount())),
            JsonShape.NUMBER.map());
  }
}
