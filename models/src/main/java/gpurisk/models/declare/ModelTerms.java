package gpurisk.models.declare;

import gpurisk.engine.graph.Expr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The names that a model supplies. Each is worked out only when it is asked for. */
public final class ModelTerms {
  /**
   * One name's meaning.
   *
   * @param given whether it follows from the inputs alone, so that a decision on the way may use it
   */
  public record Term(boolean given, Unit unit, Supplier<Expr> value) {}

  private final Map<String, Term> terms = new LinkedHashMap<>();
  private final Map<List<String>, Term> local = new LinkedHashMap<>();
  private final Map<OutputSpec, Supplier<Expr>> outputs = new LinkedHashMap<>();

  public void given(String name, Unit unit, Supplier<Expr> value) {
    terms.put(name, new Term(true, unit, value));
  }

  /** Offers a name to one field's formula only. */
  public void givenTo(String field, String name, Unit unit, Supplier<Expr> value) {
    local.put(List.of(field, name), new Term(true, unit, value));
  }

  /** Offers a result to formulas. */
  public void result(String name, Unit unit, Supplier<Expr> value) {
    terms.put(name, new Term(false, unit, value));
  }

  /** Offers a result to formulas, and reports it too. */
  public void output(OutputSpec spec, Supplier<Expr> value) {
    result(spec.name(), spec.unit(), value);
    outputs.put(spec, value);
  }

  public Optional<Term> find(String name) {
    return Optional.ofNullable(terms.get(name));
  }

  public Optional<Term> findFor(String field, String name) {
    return Optional.ofNullable(local.get(List.of(field, name)));
  }

  /** Returns one of the outputs that it reports. */
  public Expr valueOf(OutputSpec output) {
    return Objects.requireNonNull(terms.get(output.name()), output.name()).value().get();
  }

  public Set<String> names() {
    return terms.keySet();
  }

  public List<CompiledOutput> outputs() {
    return outputs.entrySet().stream()
        .map(output -> new CompiledOutput(output.getKey(), output.getValue().get()))
        .toList();
  }
}
