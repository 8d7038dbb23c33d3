package gpurisk.analysis;

import gpurisk.analysis.trials.RunSettings;
import gpurisk.problems.Diagnostic;
import gpurisk.scenarios.Figures;
import gpurisk.scenarios.compile.CompiledScenario;
import java.util.List;
import java.util.Map;

/** The answer to one question. */
public interface Findings {
  int FORMAT = 1;

  /** Returns the result as JSON's tree. Infinities stay as they are, for conditions to compare. */
  Map<String, Object> figures();

  List<Diagnostic> warnings();

  /** Returns the keys that every scenario's result starts with. */
  static Map<String, Object> heading(CompiledScenario compiled, RunSettings settings) {
    CompiledScenario.Identity id = compiled.identity();
    return Figures.of(
        "format", FORMAT,
        "scenario",
            Figures.of(
                "name",
                id.name(),
                "model",
                id.model(),
                "currency",
                id.currency(),
                "sha256",
                id.sha256()),
        "run", settings.figures());
  }

  /** Returns warnings with no place, since JSON holds no path. */
  static List<Map<String, Object>> figures(List<Diagnostic> warnings) {
    return warnings.stream()
        .map(w -> Figures.of("field", w.field(), "message", w.message()))
        .toList();
  }
}
