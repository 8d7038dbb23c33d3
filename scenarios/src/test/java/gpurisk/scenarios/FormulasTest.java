package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.cluster;
import static gpurisk.scenarios.Scenarios.compile;
import static gpurisk.scenarios.Scenarios.constant;
import static gpurisk.scenarios.Scenarios.custom;
import static gpurisk.scenarios.Scenarios.sample;
import static gpurisk.scenarios.Scenarios.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.tally.Summary;
import gpurisk.scenarios.compile.CompiledScenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What formulas mean, against values worked out from their definitions. */
class FormulasTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1200                        | 1200
          1.2e3                       | 1200
          1_200                       | 1200
          .5                          | 0.5
          0512                        | 512
          68%                         | 0.68
          1.1 %                       | 0.011
          1.2k                        | 1200
          1.2K                        | 1200
          4.35M                       | 4350000
          1.15B                       | 1150000000
          15T                         | 15e12
          25万                        | 250000
          3亿                         | 3e8
          $1,200,000                  | 1200000
          1 200 000                   | 1200000
          1.200.000,50                | 1200000.5
          1,200.5                     | 1200.5
          1,200                       | 1200
          1.200                       | 1.2
          0,12                        | 0.12
          0,125                       | 0.125
          1,5k                        | 1500
          -$5k                        | -5000
          −5                          | -5
          2 + 3 * 4                   | 14
          10 - 4 - 3                  | 3
          24 / 4 / 2                  | 3
          -2^2                        | -4
          2^-1                        | 0.5
          2^3^2                       | 512
          1 + 1 == 2                  | 1
          2 <= 2 and 2 >= 2           | 1
          2 < 2 or 2 > 2 or 2 != 2    | 0
          not 1 == 2                  | 1
          not 0 and 0                 | 0
          1 or 1 and 0                | 1
          5 and -3                    | 1
          max(1, 3, 2) + min(7, 5)    | 8
          clamp(5, 1, 3)              | 3
          abs(-2) + sqrt(9)           | 5
          exp(0) + ln(1)              | 1
          sin(pi / 2) + cos(pi)       | 0
          ceil(1.2) * floor(-1.2)     | -4
          mod(-1, 3)                  | 2
          if(0, ln(-1), 7)            | 7
          if(1, 7, uniform(2, 1))     | 7
          if(else=2, then=1, test=0)  | 2
          uniform(100,100)            | 100
          sum_of(0, normal(1, 1))     | 0
          fat_tree_switches(64, 64)   | 1
          fat_tree_switches(65, 64)   | 5
          fat_tree_links(2048, 64)    | 4096
          fat_tree_links(2049, 64)    | 6147
          """)
  void constantsAreExact(String formula, double expected) {
    assertThat(constant(compile(custom(formula)), "x")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          uniform(2, 8)                                  | 5        | 1.732051
          uniform(max=8, min=2)                          | 5        | 1.732051
          uniform(p25=1, p75=3)                          | 2        | 1.154701
          triangular(0, 3, 6)                            | 3        | 1.224745
          pert(0, 1, 4)                                  | 1.333333 | 0.712697
          pert(0, 2, 4, shape=2)                         | 2        | 0.894427
          normal(3, 2)                                   | 3        | 2
          normal(p2.5=-1.959964, p97_5=1.959964)         | 0        | 1
          lognormal(mean=10, sd=2)                       | 10       | 2
          lognormal(sigma=0.25, mu=0)                    | 1.031743 | 0.262019
          beta(2, 3)                                     | 0.4      | 0.2
          beta(2, 3, 10, 20)                             | 14       | 2
          gamma(4, 3)                                    | 12       | 6
          weibull(2, 3)                                  | 2.658681 | 1.389754
          exponential(4)                                 | 4        | 4
          pareto(20, 19)                                 | 20       | 1.054093
          bernoulli(20%)                                 | 0.2      | 0.4
          binomial(100, 20%)                             | 20       | 4
          poisson(9)                                     | 9        | 3
          poisson(1e8)                                   | 1e8      | 1e4
          metalog(p10=-2.197225, p50=0, p90=2.197225)    | 0        | 1.813799
          choice([0, 10], weights=[4, 1])                | 2        | 4
          empirical([1, 1, 4])                           | 2        | 1.414214
          mixture([normal(0, 3), normal(8, 3)])          | 4        | 5
          mixture([0, 2 * uniform(0, 3)], weights=[1, 1]) | 1.5     | 1.936492
          truncate(normal(0, 1), min=0)                  | 0.797885 | 0.602810
          truncate(choice([1, 2, 3]), min=2, max=3)      | 2.5      | 0.5
          truncate(mixture([uniform(-2, 2), 4]), min=0)  | 3        | 1.452966
          sum_of(12, uniform(0, 1))                      | 6        | 1
          sum_of(poisson(3), uniform(0, 1))              | 1.5      | 1
          sum_of(3, sum_of(4, uniform(0, 1)))            | 6        | 1
          normal(normal(1, 3), 4)                        | 1        | 5
          uniform(0, 1) - uniform(0, 1)                  | 0        | 0.408248
          """)
  void drawsHaveTheirMoments(String formula, double mean, double sd) {
    assertMoments(custom(formula), mean, sd);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          total(month)                                   | 666      | 0
          at(years, 13)                                  | 1        | 0
          at(growth(10%), 25)                            | 1.21     | 0
          at(growth(by_year([10%, 50%])), 25)            | 1.65     | 0
          at(growth(uniform(0, 1)), 13)                  | 1.5      | 0.288675
          at(growth(120%), 13)                           | 2.2      | 0
          at(ramp(4, 20%), 2)                            | 0.6      | 0
          total(by_month([5, 3, 1]))                     | 42       | 0
          total(by_year([uniform(0, 1), 2]))             | 54       | 3.464102
          at(previous(month, 5), 3)                      | 1        | 0
          at(previous(month * uniform(0, 1), 2), 10)     | 4        | 2.309401
          at(previous(month, choice([0, 100])), 9)       | 5        | 4
          at(cumulative(2), 4)                           | 8        | 0
          at(month, choice([2, 4]))                      | 3        | 1
          total(each_month(normal(1, 1)))                | 36       | 6
          total(each_month(sum_of(12, uniform(0, 1))))   | 216      | 6
          total(normal(0, month))                        | 0        | 666
          at(walk(30%), 1)                               | 1        | 0
          ln(at(walk(30%), 13))                          | -0.045   | 0.3
          ln(at(walk(60%, half_life_months=1), 3))       | -0.01875 | 0.193649
          total(month / total(month * uniform(1, 2)))    | 0.693147 | 0.139811
          nodes + capex.server.cost + cluster.speed      | 250002   | 0
          total(month_cash) - total(month_benefit)       | 0        | 0
          """)
  void timeFunctionsHaveTheirMoments(String formula, double mean, double sd) {
    assertMoments(cluster(formula), mean, sd);
  }

  @Test
  void aNameIsOneDraw() {
    assertMoments(custom("a - a + b") + "variables: {a: 'normal(0, 9)', b: 2}", 2, 0);
  }

  @Test
  void aUsersNameHidesTheModelsOnlyInTheUsersFormulas() {
    CompiledScenario compiled = compile(cluster("tco") + "variables: {tco: 1}");
    assertThat(constant(compiled, "x")).isEqualTo(1);
    assertThat(constant(compiled, "tco")).isEqualTo(250_000);
  }

  @Test
  void theBranchNotTakenCannotFailATrial() {
    String scenario = custom("if(a > 0, sqrt(a), 0)") + "variables: {a: 'normal(0, 1)'}";
    assertThat(summary(compile(scenario), "x").min()).isZero();
  }

  private static void assertMoments(String scenario, double mean, double sd) {
    Summary x = Summary.of(sample(compile(scenario), "x", 16_384));
    assertThat(x.mean()).isCloseTo(mean, within(4 * sd / 128 + 1e-9));
    assertThat(x.sd()).isCloseTo(sd, within(0.05 * sd + 1e-9));
  }
}
