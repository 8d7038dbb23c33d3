package gpurisk.scenarios.compile;

import gpurisk.engine.formula.Copula;
import gpurisk.engine.formula.Draws;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.scenarios.Correlated;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.Problem;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
import gpurisk.scenarios.read.Draft;
import gpurisk.scenarios.read.Pair;
import gpurisk.scenarios.read.Paths;
import gpurisk.scenarios.read.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * Gives correlated inputs their normal scores. An input that an override has made constant keeps
 * its place in the copula, unused, so that its partners keep their draws.
 */
final class Correlations {
  private final Graph graph;
  private final Draft draft;
  private final Problems problems;
  private final List<Problem> warnings;
  private final Map<String, Expr> scores = new HashMap<>();
  private final List<Correlated> groups = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();

  /** Resolves names in {@code draft}, or in {@code base} where an override has removed one. */
  Correlations(Graph graph, Draft base, Draft draft, Problems problems, List<Problem> warnings) {
    this.graph = graph;
    this.draft = draft;
    this.problems = problems;
    this.warnings = warnings;
    Set<Set<String>> seen = new HashSet<>();
    for (Pair pair : draft.correlations()) {
      Optional<String> first = path(pair.first(), pair, base);
      Optional<String> second = path(pair.second(), pair, base);
      if (first.isEmpty() || second.isEmpty()) {
        continue;
      }
      if (first.equals(second) || !seen.add(Set.of(first.get(), second.get()))) {
        problems.add(
            pair.place(),
            Pair.KEY,
            first.equals(second)
                ? "name two different inputs"
                : "this pair is listed twice; keep one");
      } else {
        pairs.add(new Pair(first.get(), second.get(), pair.rank(), pair.place()));
      }
    }
    pairs.sort(Comparator.comparing(Pair::canonical));
    if (paths(pairs).size() > Limits.CORRELATED_INPUTS) {
      problems.add(
          pairs.getLast().place(),
          Pair.KEY,
          "found "
              + paths(pairs).size()
              + " correlated inputs; the limit is "
              + Limits.CORRELATED_INPUTS);
    } else {
      connected(pairs).forEach(this::join);
    }
  }

  Optional<Expr> score(String path) {
    return Optional.ofNullable(scores.get(path));
  }

  List<Correlated> groups() {
    return groups;
  }

  /** Refuses each correlated input whose value might not rise with its score. */
  void check(Resolver resolver) {
    for (Pair pair : pairs) {
      for (String path : List.of(pair.first(), pair.second())) {
        Setting setting = draft.setting(path).orElse(null);
        if (setting == null || Direction.rises(setting)) {
          continue;
        }
        Expr value = resolver.get(path);
        if (!resolver.isSpoilt(value) && (value.uncertain() || !setting.overrides())) {
          problems.add(
              pair.place(),
              Pair.KEY,
              Paths.shown(path)
                  + " is "
                  + Spelling.quoted(setting.text())
                  + ", but a correlated input must be one distribution, so that the sign can't flip"
                  + " unseen. "
                  + (value.uncertain()
                      ? "Move the distribution into a variable ('variables: {x: \"normal(1,"
                          + " 0.1)\"}'), use x in this formula, and correlate x"
                      : "Give it a distribution, or remove the pair"));
        }
      }
    }
  }

  private Optional<String> path(String name, Pair pair, Draft base) {
    Optional<String> path =
        Stream.of(Paths.VARIABLES + "." + name, Paths.OUTPUTS + "." + name, name)
            .filter(
                candidate -> draft.setting(candidate).or(() -> base.setting(candidate)).isPresent())
            .findFirst();
    if (path.isEmpty()) {
      List<String> known = draft.settings().keySet().stream().map(Paths::shown).toList();
      problems.add(
          pair.place(),
          Pair.KEY,
          "the scenario gives no variable or field "
              + Spelling.quoted(name)
              + Spelling.hint(name, known));
    }
    return path;
  }

  private void join(List<Pair> group) {
    List<String> paths = List.copyOf(paths(group));
    double[][] matrix = matrix(paths, group, Copula::ofRank);
    if (!Copula.possible(matrix)) {
      List<Pair> live =
          group.stream().filter(pair -> isDrawn(pair.first()) && isDrawn(pair.second())).toList();
      if (live.size() < group.size()) {
        connected(live).forEach(this::join);
        return;
      }
      if (!Copula.possible(matrix(paths, group, rank -> rank))) {
        String nearest =
            listing(
                paths,
                Copula.nearest(matrix, 6e-4 * paths.size()),
                "\n  - between: [%s, %s]\n    rank: %s");
        problems.add(
            group.getFirst().place(),
            Pair.KEY,
            "no inputs can have these ranks together (a pair not listed has rank 0). The nearest"
                + " possible set is:\n"
                + "correlations:"
                + nearest);
        return;
      }
      matrix = Copula.nearest(matrix, 1e-6);
      warnings.add(
          new Problem(
              group.getFirst().place(),
              Pair.KEY,
              "these ranks are just beyond a Gaussian copula's reach, so the run uses"
                  + listing(paths, matrix, " %s with %s: %s;").replaceFirst(";$", "")));
    }
    List<Expr> independent =
        paths.stream()
            .map(path -> new Draws.Position(Luck.draw(graph, path, 0, false), false).score())
            .toList();
    List<Expr> correlated = Copula.correlate(independent, matrix);
    for (int i = 0; i < paths.size(); i++) {
      scores.put(paths.get(i), correlated.get(i));
    }
    groups.add(
        new Correlated(
            paths.stream().map(Paths::shown).toList(),
            correlated,
            Arrays.stream(matrix).map(row -> Arrays.stream(row).boxed().toList()).toList(),
            group.stream()
                .map(
                    p ->
                        new Correlated.Asked(
                            Paths.shown(p.first()), Paths.shown(p.second()), p.rank()))
                .toList()));
  }

  private boolean isDrawn(String path) {
    return draft.setting(path).filter(Direction::rises).isPresent();
  }

  private static String listing(List<String> paths, double[][] matrix, String layout) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < paths.size(); i++) {
      for (int j = i + 1; j < paths.size(); j++) {
        double rank = Math.rint(Copula.toRank(matrix[i][j]) * 1000) / 1000;
        if (rank != 0) {
          text.append(
              layout.formatted(
                  Paths.shown(paths.get(i)), Paths.shown(paths.get(j)), Numbers.show(rank)));
        }
      }
    }
    return text.toString();
  }

  private static double[][] matrix(
      List<String> paths, List<Pair> pairs, DoubleUnaryOperator ofRank) {
    double[][] matrix = new double[paths.size()][paths.size()];
    for (int i = 0; i < matrix.length; i++) {
      matrix[i][i] = 1;
    }
    for (Pair pair : pairs) {
      int i = paths.indexOf(pair.first());
      int j = paths.indexOf(pair.second());
      matrix[i][j] = ofRank.applyAsDouble(pair.rank());
      matrix[j][i] = matrix[i][j];
    }
    return matrix;
  }

  private static SortedSet<String> paths(List<Pair> pairs) {
    SortedSet<String> paths = new TreeSet<>();
    pairs.forEach(pair -> paths.addAll(List.of(pair.first(), pair.second())));
    return paths;
  }

  /** Splits pairs into groups that share no input, ordered by their first names. */
  private static Iterable<List<Pair>> connected(List<Pair> pairs) {
    Map<String, String> leader = new HashMap<>();
    paths(pairs).forEach(path -> leader.put(path, path));
    for (Pair pair : pairs) {
      List<String> both =
          Stream.of(pair.first(), pair.second())
              .map(p -> leader.getOrDefault(p, p))
              .sorted()
              .toList();
      leader.replaceAll((_, old) -> old.equals(both.getLast()) ? both.getFirst() : old);
    }
    Map<String, List<Pair>> groups = new TreeMap<>();
    pairs.forEach(
        pair ->
            groups
                .computeIfAbsent(leader.getOrDefault(pair.first(), ""), _ -> new ArrayList<>())
                .add(pair));
    return groups.values();
  }
}
