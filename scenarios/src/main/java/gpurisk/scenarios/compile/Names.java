package gpurisk.scenarios.compile;

import gpurisk.models.Field;
import gpurisk.models.Model;
import gpurisk.models.Terms;
import gpurisk.models.Unit;
import gpurisk.scenarios.Assumption;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.formula.Numbers;
import gpurisk.scenarios.problem.Problems;
import gpurisk.scenarios.problem.Spelling;
import gpurisk.scenarios.read.Draft;
import gpurisk.scenarios.read.Paths;
import gpurisk.scenarios.read.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Looks a name up: among variables, the user's outputs, fields, then what the model supplies. */
record Names(Model model, Draft draft, Problems problems, Supplier<Terms> terms) {
  sealed interface Meaning {}

  record Given(String path) implements Meaning {}

  record Supplied(Terms.Term term) implements Meaning {}

  /** A name that is missing because of a mistake that has been reported. */
  record Excused() implements Meaning {}

  enum BuiltIn implements Meaning {
    PI,
    MONTH,
    YEARS
  }

  private static final Map<String, BuiltIn> BUILT_IN =
      Map.of("pi", BuiltIn.PI, "month", BuiltIn.MONTH, "years", BuiltIn.YEARS);

  /**
   * Returns a name's meaning.
   *
   * @param field the path of the field whose formula has it
   * @param isDefault whether that formula is the model's, in which a user's name hides nothing
   */
  Meaning find(Formula.Name name, String field, boolean isDefault) {
    return meaning(name.path(), isDefault)
        .or(() -> terms.get().findFor(field, name.path()).map(Supplied::new))
        .orElseGet(() -> isDefault ? unknownInDefault(name) : unknown(name));
  }

  /** Tells whether a name has a meaning that no scenario need give it. */
  boolean isSupplied(String name) {
    return BUILT_IN.containsKey(name) || terms.get().find(name).isPresent();
  }

  Unit unit(String name, Map<String, Assumption> compiled) {
    return switch (meaning(name, false).orElse(BuiltIn.PI)) {
      case Given given ->
          Optional.ofNullable(compiled.get(given.path())).map(Assumption::unit).orElse(Unit.NUMBER);
      case Supplied supplied -> supplied.term().unit();
      default -> Unit.NUMBER;
    };
  }

  private Optional<Meaning> meaning(String name, boolean isDefault) {
    for (String path : List.of(Paths.VARIABLES + "." + name, Paths.OUTPUTS + "." + name, name)) {
      if (!isDefault && Paths.isUsers(path) && draft.setting(path).isPresent()) {
        return Optional.of(new Given(path));
      }
    }
    Optional<Field> field = Paths.field(model, name).filter(Field::isFormula);
    boolean isItem =
        Paths.section(model, Paths.parent(name)).filter(section -> section.items()).isPresent();
    if (field.isPresent()
        && (draft.has(name)
            || (!field.get().fallback().isEmpty() && (!isItem || draft.has(Paths.parent(name)))))) {
      return Optional.of(new Given(name));
    }
    return terms
        .get()
        .find(name.replaceFirst("^outputs\\.", ""))
        .<Meaning>map(Supplied::new)
        .or(() -> Optional.ofNullable(BUILT_IN.get(name)));
  }

  /** A default names a required key, whose absence is reported, or needs its own section. */
  private Meaning unknownInDefault(Formula.Name name) {
    if (Paths.field(model, name.path()).filter(Field::required).isPresent()
        && !problems.isEmpty()) {
      return new Excused();
    }
    throw new FormulaError(
        name.offset(), "a formula names it, but it has no value without its section");
  }

  private Meaning unknown(Formula.Name name) {
    String typed = name.path();
    if (problems.isExcused(typed) || problems.isExcused(Paths.VARIABLES)) {
      return new Excused();
    }
    List<String> known = new ArrayList<>(BUILT_IN.keySet());
    known.addAll(terms.get().names());
    draft
        .settings()
        .keySet()
        .forEach(path -> known.add(Paths.isUsers(path) ? Paths.last(path) : path));
    String message = "unknown name " + Spelling.quoted(typed) + Spelling.hint(typed, known);
    if (typed.equals(Setting.BASE)) {
      message =
          "base is the value that a case, an option or --set replaces, and there is none here;"
              + " check the path";
    } else if (Character.isDigit(typed.charAt(0))) {
      message = Numbers.unitAdvice(typed);
    } else if (Paths.field(model, typed).isPresent()) {
      message = typed + " has no value, because the scenario doesn't give it";
    } else if (model.outputNames().contains(typed)
        || typed.equals("irr")
        || typed.equals("it_kw")) {
      message =
          typed
              + " needs a section that the scenario doesn't have; see the manual's page on the"
              + " models";
    }
    throw new FormulaError(name.offset(), message);
  }
}
