package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The names that a model supplies. Each is worked out only when it is asked for. */
public final class ModelTerms {
  public enum Role {
    /** Follows from the inputs alone, so a decision made along the way may use it. */
    GIVEN,
    /** A result that formulas may name. */
    RESULT,
    /** A result that is reported too. */
    OUTPUT
  }

  public record Term(Role role, String label, Unit unit, Supplier<Expr> value) {}

  private final Map<String, Term> terms = new LinkedHashMap<>();
  private final Map<List<String>, Term> local = new LinkedHashMap<>();

  public void given(String name, Unit unit, Supplier<Expr> value) {
    terms.put(name, new Term(Role.GIVEN, name, unit, value));
  }

  /** Offers a name to one field's formula only. */
  public void givenTo(String field, String name, Unit unit, Supplier<Expr> value) {
    local.put(List.of(field, name), new Term(Role.GIVEN, name, unit, value));
  }

  public void result(String name, Unit unit, Supplier<Expr> value) {
    terms.put(name, new Term(Role.RESULT, name, unit, value));
  }

  public void output(String name, String label, Unit unit, Supplier<Expr> value) {
    terms.put(name, new Term(Role.OUTPUT, label, unit, value));
  }

  public Optional<Term> find(String name) {
    return Optional.ofNullable(terms.get(name));
  }

  public Optional<Term> findFor(String field, String name) {
    return Optional.ofNullable(local.get(List.of(field, name)));
  }

  public Set<String> names() {
    return terms.keySet();
  }

  public List<CompiledOutput> outputs() {
    return terms.entrySet().stream()
        .filter(entry -> entry.getValue().role == Role.OUTPUT)
        .map(
            e ->
                new CompiledOutput(
                    e.getKey(), e.getValue().label, e.getValue().unit, e.getValue().value.get()))
        .toList();
  }
}
