package gpurisk.scenarios.compile;

import gpurisk.distributions.Distribution;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Bounds;
import gpurisk.engine.graph.Draw;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Graph;
import gpurisk.engine.graph.Walks;
import gpurisk.models.Equations;
import gpurisk.models.Field;
import gpurisk.models.Inputs;
import gpurisk.models.Lazy;
import gpurisk.models.Model;
import gpurisk.models.Terms;
import gpurisk.models.Unit;
import gpurisk.models.training.FaultTrace;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.Evidence;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.formula.Parser;
import gpurisk.scenarios.problem.Layout;
import gpurisk.scenarios.problem.Place;
import gpurisk.scenarios.problem.Problem;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.read.Draft;
import gpurisk.scenarios.read.Paths;
import gpurisk.scenarios.read.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** Compiles each of a scenario's fields when it is first needed, by a formula or by the model. */
final class Resolver implements Inputs {
  static final String EXIT_RULE = "contract.exit_when";
  private static final String HORIZON = "horizon_months";

  private final Graph graph;
  private final Model model;
  private final Draft draft;
  private final Place top;
  private final Problems problems;
  private final DataFiles files;
  private final OptionalDouble settledMinutes;
  private final String currency;
  private final Correlations correlations;
  private final Lazy<Equations> equations;
  private final Names names;
  private final Ranges ranges = new Ranges(this);
  private final Trail trail = new Trail();
  private final List<Problem> warnings = new ArrayList<>();
  private final Map<String, Assumption> compiled = new TreeMap<>();
  private boolean anySpoilt;

  Resolver(
      Graph graph,
      Model model,
      Draft base,
      Draft draft,
      Place top,
      Problems problems,
      DataFiles files,
      OptionalDouble settledMinutes) {
    this.graph = graph;
    this.model = model;
    this.draft = draft;
    this.top = top;
    this.problems = problems;
    this.files = files;
    this.settledMinutes = settledMinutes;
    currency = Currencies.of(draft, problems);
    correlations = new Correlations(graph, base, draft, problems, warnings);
    equations = new Lazy<>(() -> model.equations(this));
    names = new Names(model, draft, problems, () -> equations.get().terms());
  }

  @Override
  public Graph graph() {
    return graph;
  }

  @Override
  public Months months() {
    return new Months(graph, hasMonths() ? whole(HORIZON) : 1);
  }

  @Override
  public boolean has(String path) {
    return draft.has(path);
  }

  @Override
  public Expr get(String path) {
    Assumption known = compiled.get(path);
    if (known == null && trail.holds(path)) {
      refuse(
          path,
          "depends on itself: " + trail.cycle(path) + ". Give one of these a value of its own");
      return spoilt();
    }
    if (known == null) {
      Optional<Setting> setting = draft.setting(path).or(() -> fallback(path));
      if (setting.isEmpty()) {
        return spoilt();
      }
      trail.enter(path);
      known = compile(path, setting.get());
      trail.leave();
      compiled.put(path, known);
    }
    trail.foresightOf(path).ifPresent(this::looksAhead);
    return known.value();
  }

  @Override
  public int whole(String path) {
    Expr value = get(path);
    return value.isConstant() ? (int) value.value() : path.equals(HORIZON) ? 360 : 1;
  }

  @Override
  public String word(String path) {
    return draft.text(path, Paths.field(model, path).map(Field::fallback).orElse(""));
  }

  @Override
  public List<String> items(String section) {
    return draft.items(section);
  }

  @Override
  public Optional<FaultTrace> trace(String path, int nodes, double days) {
    return draft.setting(path).flatMap(file -> files.trace(this, path, file, nodes, days));
  }

  @Override
  public OptionalDouble settledMinutes() {
    return settledMinutes;
  }

  @Override
  public void refuse(String path, String message) {
    problems.add(place(path), Paths.shown(path), message);
  }

  @Override
  public void warn(String path, String message) {
    warnings.add(new Problem(place(path), Paths.shown(path), message));
  }

  private Assumption compile(String path, Setting setting) {
    Optional<Field> field = Paths.field(model, path);
    Luck luck = new Luck(graph, path, correlations.score(path));
    Expr raw = formula(path, setting, luck);
    if (!Paths.isWithin(path, Paths.OUTPUTS)) {
      Slips.range(setting).ifPresent(message -> warn(path, message));
    }
    field
        .flatMap(key -> Slips.percent(key, setting, units().of(setting.formula()), raw))
        .ifPresent(message -> warn(path, message));
    Expr value =
        field.isPresent()
            ? ranges.hold(path, setting.place(), field.get(), raw)
            : Paths.isWithin(path, Paths.OUTPUTS) ? ranges.output(path, setting.place(), raw) : raw;
    Unit unit = field.map(Field::unit).orElseGet(() -> unit(setting));
    List<Expr> draws = value.uncertain() ? luck.draws() : List.of();
    return new Assumption(
        Paths.shown(path),
        setting.explained(),
        setting.place(),
        unit,
        setting.evidence(),
        value,
        draws,
        field);
  }

  private Expr formula(String path, Setting setting, Luck luck) {
    Optional<Expr> base = Optional.empty();
    if (setting.usesBase()) {
      base =
          Optional.ofNullable(setting.replaced())
              .or(() -> fallback(path))
              .map(old -> formula(path, old, luck));
    }
    FormulaCompiler compiler = new FormulaCompiler(this, path, setting, base, luck);
    boolean share =
        Paths.field(model, path).filter(field -> field.unit() == Unit.SHARE).isPresent();
    return share ? compiler.share(setting.formula()) : compiler.compile(setting.formula());
  }

  private Optional<Setting> fallback(String path) {
    return Paths.field(model, path)
        .map(Field::fallback)
        .filter(text -> !text.isEmpty())
        .map(
            text ->
                new Setting(
                    text,
                    Parser.parse(text),
                    Layout.of(Place.of(top.source())),
                    Evidence.NONE,
                    Path.of(""),
                    false,
                    null));
  }

  /** Returns what a name in a formula stands for. */
  Expr name(Formula.Name name, Setting in) {
    boolean isDefault = in.place().equals(Place.of(top.source()));
    return switch (names.find(name, trail.current(), isDefault)) {
      case Names.Given given -> get(given.path());
      case Names.Supplied supplied -> supplied(name.path(), supplied.term());
      case Names.BuiltIn builtIn -> {
        if (builtIn == Names.BuiltIn.PI) {
          yield graph.constant(Math.PI);
        }
        needsMonths(name.path(), name.offset());
        yield builtIn == Names.BuiltIn.MONTH
            ? months().month()
            : months().month().minus(1).over(12);
      }
      case Names.Excused _ -> spoilt();
    };
  }

  boolean supplies(String name) {
    return names.isSupplied(name);
  }

  private Expr supplied(String name, Terms.Term term) {
    if (term.role() != Terms.Role.GIVEN) {
      looksAhead(name);
      if (trail.holds(EXIT_RULE)) {
        return spoilt();
      }
    }
    // The model's names are marked, since a field may have the same path.
    String mark = Trail.MODELS + name;
    trail.enter(mark);
    Expr value = term.value().get();
    trail.leave();
    trail.foresightOf(mark).ifPresent(this::looksAhead);
    return value;
  }

  /** Notes the use of something known only at the end, which an exit rule can't have. */
  void looksAhead(String what) {
    trail.looksAhead(what);
    if (trail.holds(EXIT_RULE)) {
      refuse(
          EXIT_RULE,
          "uses "
              + what
              + ", but the decision to leave is made each month without foresight. Use this month's"
              + " inputs, previous(x) or cumulative(x), and not total, at or the model's results");
    }
  }

  void needsMonths(String name, int offset) {
    if (!hasMonths()) {
      throw new FormulaError(offset, name + " needs months, which only the cluster model has");
    }
  }

  void warnHere(String message) {
    warn(trail.current(), message);
  }

  Distribution observed(Setting in, Arguments call) {
    return files.observations(in, call, this::warnHere);
  }

  Optional<Formula> formulaNamed(String name) {
    return draft.setting(Paths.VARIABLES + "." + name).map(Setting::formula);
  }

  /** Returns a stand-in for a value whose mistake is reported, so that it causes no others. */
  Expr spoilt() {
    anySpoilt = true;
    return graph.input(new Draw("spoilt", false), Bounds.UNKNOWN);
  }

  boolean isSpoilt(Expr value) {
    return anySpoilt && Walks.inOrder(List.of(value)).contains(spoilt());
  }

  private Units units() {
    return new Units(name -> names.unit(name, compiled));
  }

  private Unit unit(Setting setting) {
    Setting replaced = setting.replaced();
    Unit unit = units().of(setting.formula());
    if (replaced == null || !(setting.usesBase() || unit == Unit.NUMBER)) {
      return unit;
    }
    // An override keeps the unit, but what replaces a test need not be a test.
    Unit old = unit(replaced);
    boolean isTruth =
        setting.formula() instanceof Formula.Literal number
            && (number.value() == 0 || number.value() == 1);
    return unit == Unit.TRUTH || (old == Unit.TRUTH && !isTruth) ? unit : old;
  }

  private boolean hasMonths() {
    return Paths.field(model, HORIZON).isPresent();
  }

  private Place place(String path) {
    return draft.place(path).orElse(top);
  }

  Problems problems() {
    return problems;
  }

  String currency() {
    return currency;
  }

  Equations equations() {
    return equations.get();
  }

  Correlations correlations() {
    return correlations;
  }

  Ranges ranges() {
    return ranges;
  }

  List<Problem> warnings() {
    return warnings;
  }

  Map<String, Assumption> compiled() {
    return compiled;
  }
}
