package gpurisk.scenarios.read;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Spelling;
import gpurisk.problems.TypedNumber;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.formula.Parser;
import gpurisk.scenarios.text.SourceMap;
import gpurisk.scenarios.text.SyntaxTree;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one key's value. A mistake is reported and gives a broken setting, so reading goes on. */
record SettingReader(Path folder, boolean overrides, Diagnostics problems) {
  private static final List<String> KEYS =
      Stream.concat(Evidence.KEYS.stream(), Caption.KEYS.stream()).toList();

  /** Reads a formula, alone or with its evidence and caption. */
  Setting formula(String path, SyntaxTree tree) {
    if (!(tree instanceof SyntaxTree.Mapping mapping)) {
      return formula(path, tree, Evidence.NONE, Caption.NONE);
    }
    Map<String, String> parts = new HashMap<>();
    for (SyntaxTree.Entry entry : mapping.entries()) {
      String key = entry.key().toLowerCase(Locale.ROOT);
      String inner = KeyPaths.shown(path) + "." + entry.key();
      if (!KEYS.contains(key)) {
        problems.add(
            Code.UNKNOWN_KEY, entry.place(), inner, "unknown key" + Spelling.hintOrList(key, KEYS));
        continue;
      }
      List<String> words = key.equals("status") ? Evidence.STATUSES : List.of();
      boolean skip = key.equals("value") || entry.value() instanceof SyntaxTree.Null;
      if (parts.put(key, skip ? "" : text(inner, entry.value(), words).text()) != null) {
        problems.add(
            Code.DUPLICATE_KEY, entry.place(), inner, "this key is given twice; keep one of them");
      }
    }
    Optional<SyntaxTree> value = mapping.get("value");
    if (value.isEmpty()) {
      problems.add(
          Code.MISSING_KEY,
          mapping.place(),
          KeyPaths.shown(path),
          "needs a formula: either after the colon, or as 'value:' beside its evidence");
      return broken(tree);
    }
    return formula(
        path,
        value.get(),
        new Evidence(
            parts.getOrDefault("source", ""),
            parts.getOrDefault("owner", ""),
            parts.getOrDefault("date", ""),
            parts.getOrDefault("status", ""),
            parts.getOrDefault("note", "")),
        new Caption(
            parts.getOrDefault("label", "").strip(), parts.getOrDefault("unit", "").strip()));
  }

  /** Reads text, which must be one of the words if there are any. */
  Setting text(String path, SyntaxTree tree, List<String> words) {
    Optional<String> found = scalar(path, tree, "text");
    String text =
        found.map(typed -> words.isEmpty() ? typed : typed.toLowerCase(Locale.ROOT)).orElse("");
    if (found.isPresent() && !words.isEmpty() && !words.contains(text)) {
      problems.add(
          Code.INVALID_VALUE,
          tree.place(),
          path,
          "found " + tree.inWords() + Spelling.hintOrList(text, words));
      return broken(tree);
    }
    return found.isEmpty()
        ? broken(tree)
        : setting(text, new Formula.Text(text, 0), tree, Evidence.NONE, Caption.NONE);
  }

  /** Reads a list of names, or names with commas between them, into the latter. */
  Setting names(String path, SyntaxTree tree) {
    String names =
        (tree instanceof SyntaxTree.Sequence list ? list.items() : List.of(tree))
            .stream()
                .flatMap(item -> scalar(path, item, "a name").stream())
                .collect(Collectors.joining(","));
    return setting(names, new Formula.Text(names, 0), tree, Evidence.NONE, Caption.NONE);
  }

  /** Reads a text, a list of texts, or keys that each stand for the text KEY=VALUE. */
  Setting entries(String path, SyntaxTree tree) {
    List<String> texts = texts(path, tree);
    return setting(
        String.join("; ", texts),
        new Formula.Items(
            texts.stream().<Formula>map(text -> new Formula.Text(text, 0)).toList(), 0),
        tree,
        Evidence.NONE,
        Caption.NONE);
  }

  private List<String> texts(String path, SyntaxTree tree) {
    return switch (tree) {
      case SyntaxTree.Sequence list ->
          list.items().stream().flatMap(item -> texts(path, item).stream()).toList();
      case SyntaxTree.Mapping keys ->
          keys.entries().stream()
              .flatMap(
                  entry ->
                      entry.value() instanceof SyntaxTree.Mapping
                          ? texts(path, entry.value()).stream()
                              .map(rest -> entry.key() + "." + rest)
                          : Stream.of(
                              entry.key() + "=" + String.join(", ", texts(path, entry.value()))))
              .toList();
      default -> scalar(path, tree, "text").stream().toList();
    };
  }

  private Setting formula(String path, SyntaxTree tree, Evidence evidence, Caption caption) {
    if (tree instanceof SyntaxTree.Known(TypedNumber number, _)) {
      return setting(
          Double.toString(number.value()), Formula.of(number, 0), tree, evidence, caption);
    }
    try {
      return scalar(path, tree, "a number or a formula such as uniform(1, 2)")
          .map(text -> setting(text, Parser.parse(text), tree, evidence, caption))
          .orElseGet(() -> broken(tree));
    } catch (FormulaError error) {
      problems.add(
          error.code(), layout(tree).at(error.offset()), KeyPaths.shown(path), error.reason());
      return broken(tree);
    }
  }

  private Optional<String> scalar(String path, SyntaxTree tree, String wanted) {
    if (tree instanceof SyntaxTree.Scalar scalar && !scalar.text().isEmpty()) {
      return Optional.of(scalar.text());
    }
    if (tree instanceof SyntaxTree.Scalar) {
      problems.add(
          Code.INVALID_VALUE,
          tree.place(),
          KeyPaths.shown(path),
          "the value is empty; give " + wanted + ", or delete the key");
    } else if (!(tree instanceof SyntaxTree.Faulty)) {
      problems.add(
          Code.INVALID_VALUE,
          tree.place(),
          KeyPaths.shown(path),
          "found " + tree.inWords() + ", but it must be " + wanted);
    }
    return Optional.empty();
  }

  Setting broken(SyntaxTree tree) {
    return setting("", new Formula.Broken(0), tree, Evidence.NONE, Caption.NONE);
  }

  Setting setting(
      String text, Formula formula, SyntaxTree tree, Evidence evidence, Caption caption) {
    return new Setting(text, formula, layout(tree), evidence, caption, folder, overrides, null);
  }

  private static SourceMap layout(SyntaxTree tree) {
    return tree instanceof SyntaxTree.Scalar scalar ? scalar.layout() : SourceMap.of(tree.place());
  }
}
