package gpurisk.scenarios.compile;

import gpurisk.distributions.Distribution;
import gpurisk.scenarios.formula.Formula;
import java.util.List;
import java.util.function.Function;

/** How to make a distribution, once its arguments have values. */
record DistributionFactory(List<Formula> arguments, Function<double[], Distribution> make) {}
