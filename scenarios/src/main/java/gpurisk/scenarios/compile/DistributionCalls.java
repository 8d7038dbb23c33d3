package gpurisk.scenarios.compile;

import gpurisk.distributions.Bernoulli;
import gpurisk.distributions.Beta;
import gpurisk.distributions.Binomial;
import gpurisk.distributions.Choice;
import gpurisk.distributions.Constant;
import gpurisk.distributions.Distribution;
import gpurisk.distributions.Exponential;
import gpurisk.distributions.Gamma;
import gpurisk.distributions.Lognormal;
import gpurisk.distributions.Metalog;
import gpurisk.distributions.Mixture;
import gpurisk.distributions.Normal;
import gpurisk.distributions.Pareto;
import gpurisk.distributions.Percentile;
import gpurisk.distributions.Pert;
import gpurisk.distributions.Poisson;
import gpurisk.distributions.Triangular;
import gpurisk.distributions.Truncated;
import gpurisk.distributions.Uniform;
import gpurisk.distributions.Weibull;
import gpurisk.problems.Code;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Formula.Call;
import gpurisk.scenarios.formula.FormulaError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a call of a distribution. */
final class DistributionCalls {

  private static final Pattern PERCENTILE = Pattern.compile("p\\d{1,2}([._]\\d{1,9})?");
  private static final double NONE = Double.POSITIVE_INFINITY;

  private final Function<CallArguments, Distribution> observations;

  /** Takes the means to read the file that an {@code empirical} call names. */
  DistributionCalls(Function<CallArguments, Distribution> observations) {
    this.observations = observations;
  }

  static boolean isPercentile(String name) {
    return PERCENTILE.matcher(name).matches();
  }

  DistributionFactory read(Call call) {
    List<String> percentiles =
        call.arguments().stream()
            .map(Formula.Argument::name)
            .filter(DistributionCalls::isPercentile)
            .toList();
    if (!percentiles.isEmpty() && !call.name().equals("metalog")) {
      return throughPercentiles(call, percentiles);
    }
    return switch (FormulaFunction.of(call).orElseThrow()) {
      case UNIFORM -> of(call, x -> Uniform.of(x[0], x[1]), "min", "max");
      case TRIANGULAR -> of(call, x -> Triangular.of(x[0], x[1], x[2]), "min", "mode", "max");
      case PERT -> of(call, x -> Pert.of(x[0], x[1], x[2], x[3]), "min", "mode", "max", "shape?");
      case NORMAL -> of(call, x -> Normal.of(x[0], x[1]), "mean", "sd");
      case LOGNORMAL -> lognormal(call);
      case BETA -> of(call, x -> Beta.of(x[0], x[1], x[2], x[3]), "alpha", "beta", "min?", "max?");
      case GAMMA -> of(call, x -> Gamma.of(x[0], x[1]), "shape", "scale");
      case WEIBULL -> of(call, x -> Weibull.of(x[0], x[1]), "shape", "scale");
      case EXPONENTIAL -> of(call, x -> Exponential.of(x[0]), "mean");
      case PARETO -> of(call, x -> Pareto.of(x[0], x[1]), "shape", "scale");
      case BERNOULLI -> of(call, x -> Bernoulli.of(x[0]), "p");
      case BINOMIAL -> of(call, x -> Binomial.of(x[0], x[1]), "n", "p");
      case POISSON -> of(call, x -> Poisson.of(x[0]), "mean");
      case METALOG ->
          of(
              call,
              x -> Metalog.of(x[0], x[1], x[2], x[3], x[4]),
              "p10",
              "p50",
              "p90",
              "min?",
              "max?");
      case CHOICE -> choice(new CallArguments(call, "values", "weights?"));
      case EMPIRICAL -> empirical(call);
      case MIXTURE -> mixture(new CallArguments(call, "values", "weights?"));
      case TRUNCATE -> truncated(call);
      default -> throw new IllegalArgumentException(call.name() + " is no distribution");
    };
  }

  /**
   * Returns the entries that a call, and those that it truncates or mixes, take as single values.
   */
  static List<Formula> points(Call call) {
    List<Formula> parts =
        switch (FormulaFunction.of(call).orElseThrow()) {
          case TRUNCATE ->
              List.of(new CallArguments(call, "distribution", "min?", "max?").get("distribution"));
          case MIXTURE, CHOICE, EMPIRICAL ->
              isFromFile(call)
                  ? List.of()
                  : new CallArguments(call, "values", "weights?").list("values");
          default -> List.of();
        };
    boolean nests = call.name().equals("truncate") || call.name().equals("mixture");
    return parts.stream()
        .flatMap(part -> nests && isFamily(part) ? points((Call) part).stream() : Stream.of(part))
        .toList();
  }

  static boolean isFromFile(Call call) {
    return call.parts().stream().anyMatch(Formula.Text.class::isInstance);
  }

  /** Returns one weight for each value: equal ones if none are given. */
  static List<Formula> weights(CallArguments arguments) {
    int count = arguments.list("values").size();
    if (!arguments.has("weights")) {
      return Collections.nCopies(count, arguments.get("weights", 1));
    }
    List<Formula> weights = arguments.list("weights");
    if (weights.size() != count) {
      throw new FormulaError(
          Code.INVALID_CALL,
          arguments.get("weights").offset(),
          "found " + weights.size() + " weights for " + count + " values; give one for each");
    }
    return weights;
  }

  private static DistributionFactory of(
      Call call, Function<double[], Distribution> make, String... parameters) {
    CallArguments arguments = new CallArguments(call, parameters);
    Map<String, Double> defaults =
        call.name().equals("beta")
            ? Map.of("min?", 0.0, "max?", 1.0)
            : Map.of("shape?", 4.0, "min?", -NONE, "max?", NONE);
    return new DistributionFactory(
        Arrays.stream(parameters)
            .map(name -> arguments.get(name.replace("?", ""), defaults.getOrDefault(name, 0.0)))
            .toList(),
        make);
  }

  private static DistributionFactory lognormal(Call call) {
    List<String> names = call.arguments().stream().map(Formula.Argument::name).toList();
    boolean ofLog = names.contains("mu") || names.contains("sigma");
    if (call.doubt().isEmpty()
        && (names.contains("") || (ofLog && (names.contains("mean") || names.contains("sd"))))) {
      throw new FormulaError(
          Code.INVALID_CALL,
          call.offset(),
          "name lognormal's arguments, because they are easily mistaken: lognormal(mean=, sd=) for"
              + " the value itself, lognormal(mu=, sigma=) for its logarithm, or lognormal(p10=,"
              + " p90=)");
    }
    CallArguments.checkCommas(call, 0);
    return ofLog
        ? of(call, x -> Lognormal.ofLog(x[0], x[1]), "mu", "sigma")
        : of(call, x -> Lognormal.ofMoments(x[0], x[1]), "mean", "sd");
  }

  private static DistributionFactory throughPercentiles(Call call, List<String> names) {
    CallArguments.checkCommas(call, 0);
    String first = names.getFirst();
    String second = names.getLast();
    double p = probability(first);
    double q = probability(second);
    if (names.size() != 2
        || p == q
        || p == 0
        || q == 0
        || call.arguments().stream().anyMatch(a -> a.name().isEmpty())) {
      throw new FormulaError(
          Code.INVALID_CALL,
          call.offset(),
          "give two different percentiles between p0 and p100, and name every argument, as in "
              + call.name()
              + "(p10=1, p90=5); metalog(p10=, p50=, p90=) takes three");
    }
    Function<double[], Percentile> a = x -> new Percentile(p, x[0]);
    Function<double[], Percentile> b = x -> new Percentile(q, x[1]);
    return switch (FormulaFunction.of(call).orElseThrow()) {
      case NORMAL -> of(call, x -> Normal.through(a.apply(x), b.apply(x)), first, second);
      case LOGNORMAL -> of(call, x -> Lognormal.through(a.apply(x), b.apply(x)), first, second);
      case UNIFORM -> of(call, x -> Uniform.through(a.apply(x), b.apply(x)), first, second);
      case GAMMA -> of(call, x -> Gamma.through(a.apply(x), b.apply(x)), first, second);
      case WEIBULL -> of(call, x -> Weibull.through(a.apply(x), b.apply(x)), first, second);
      case BETA ->
          of(
              call,
              x -> Beta.through(a.apply(x), b.apply(x), x[2], x[3]),
              first,
              second,
              "min?",
              "max?");
      case TRIANGULAR ->
          of(call, x -> Triangular.through(a.apply(x), x[2], b.apply(x)), first, second, "mode");
      case PERT ->
          of(
              call,
              x -> Pert.through(a.apply(x), x[2], b.apply(x), x[3]),
              first,
              second,
              "mode",
              "shape?");
      default ->
          throw new FormulaError(
              Code.INVALID_CALL,
              call.offset(),
              call.name()
                  + " takes no percentiles; normal, lognormal, uniform, gamma, weibull, beta,"
                  + " triangular, pert and metalog do");
    };
  }

  private static double probability(String name) {
    return Double.parseDouble(name.substring(1).replace('_', '.') + "e-2");
  }

  private static DistributionFactory choice(CallArguments arguments) {
    List<Formula> all = new ArrayList<>(arguments.list("values"));
    int count = all.size();
    all.addAll(weights(arguments));
    return new DistributionFactory(
        all, x -> Choice.of(Arrays.copyOf(x, count), Arrays.copyOfRange(x, count, 2 * count)));
  }

  private DistributionFactory empirical(Call call) {
    if (!isFromFile(call)) {
      return choice(new CallArguments(call, "values"));
    }
    Distribution observed = observations.apply(new CallArguments(call, "file", "column?"));
    return new DistributionFactory(List.of(), _ -> observed);
  }

  private DistributionFactory mixture(CallArguments arguments) {
    List<Formula> all = new ArrayList<>(weights(arguments));
    int count = all.size();
    List<Function<double[], Distribution>> parts = new ArrayList<>();
    for (Formula part : arguments.list("values")) {
      parts.add(
          within(
              isFamily(part)
                  ? read((Call) part)
                  : new DistributionFactory(List.of(part), x -> Constant.of(x[0])),
              all));
    }
    return new DistributionFactory(
        all,
        x ->
            Mixture.of(
                parts.stream().map(part -> part.apply(x)).toList(), Arrays.copyOf(x, count)));
  }

  private DistributionFactory truncated(Call call) {
    CallArguments arguments = new CallArguments(call, "distribution", "min?", "max?");
    Formula inner = arguments.get("distribution");
    if (!isFamily(inner) || !(arguments.has("min") || arguments.has("max"))) {
      throw new FormulaError(
          Code.INVALID_CALL,
          call.offset(),
          "truncate takes a distribution written in place and a bound or two, as in"
              + " truncate(normal(0.7, 0.2), min=0, max=1); to limit any other formula, use clamp");
    }
    List<Formula> all =
        new ArrayList<>(List.of(arguments.get("min", -NONE), arguments.get("max", NONE)));
    Function<double[], Distribution> whole = within(read((Call) inner), all);
    return new DistributionFactory(all, x -> Truncated.of(whole.apply(x), x[0], x[1]));
  }

  /** Appends a recipe's arguments to a longer list, and makes its distribution from that list's. */
  private static Function<double[], Distribution> within(
      DistributionFactory recipe, List<Formula> all) {
    int from = all.size();
    all.addAll(recipe.arguments());
    int to = all.size();
    return x -> recipe.make().apply(Arrays.copyOfRange(x, from, to));
  }

  private static boolean isFamily(Formula formula) {
    return FormulaFunction.isCall(formula, FormulaFunction.Kind.DISTRIBUTION)
        || FormulaFunction.of(formula).equals(Optional.of(FormulaFunction.MIXTURE));
  }
}
