package gpurisk.analysis.compare;

import static gpurisk.analysis.Runs.evaluator;
import static gpurisk.analysis.Runs.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gpurisk.analysis.Evaluator;
import org.junit.jupiter.api.Test;

class OptionComparisonTest {
  /** The shared term cancels, so that "spot" less "fixed" is normal with mean 1 and sd 2. */
  private static final Evaluator RIVALS =
      evaluator(
              """
              model: custom
              variables: {shared: "normal(100, 50)", own: 0}
              outputs: {cost: shared + own}
              options:
                fixed: {}
                spot: {own: "normal(1, 2)"}
              """)
          .withTrials(65_536);

  /** The standard normal's distribution and density at 1/2. */
  private static final double BELOW = 0.691462;

  private static final double DENSITY = 0.352065;

  @Test
  void chancesAndRegretsAreThoseOfThePairedDifference() {
    OptionRanking ranking = OptionComparison.BY_COST.of(RIVALS);
    assertThat(ranking.ranking()).extracting(Standing::name).containsExactly("fixed", "spot");
    Standing fixed = ranking.best();
    Standing spot = ranking.others().getFirst();
    assertThat(spot.behind().mean()).isCloseTo(1, within(4 * 2.0 / 256));
    assertThat(spot.behind().sd()).isCloseTo(2, withinPercentage(1.5));
    assertThat(fixed.chanceBest())
        .isCloseTo(BELOW, within(4 * 0.5 / 256))
        .isEqualTo(spot.chanceBehind());
    assertThat(spot.regret().mean()).isCloseTo(2 * DENSITY + BELOW, within(4 * 1.5 / 256));
    assertThat(fixed.regret().mean()).isCloseTo(2 * DENSITY - (1 - BELOW), within(4 * 0.9 / 256));
    assertThat(ranking.withinError()).isEmpty();
  }

  @Test
  void maximizingTurnsTheRankingRound() {
    Standing best = OptionComparison.BY_COST.by("cost").maximizing().of(RIVALS).best();
    assertThat(best.name()).isEqualTo("spot");
    assertThat(best.chanceBest()).isCloseTo(BELOW, within(4 * 0.5 / 256));
  }

  @Test
  void aTieIsShared() {
    OptionRanking ranking = OptionComparison.BY_COST.of(set(RIVALS, "own=3"));
    assertThat(ranking.ranking()).extracting(Standing::chanceBest).containsExactly(0.5, 0.5);
    assertThat(ranking.withinError()).hasSize(1);
  }
}
