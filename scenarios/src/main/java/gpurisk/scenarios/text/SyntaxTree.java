package gpurisk.scenarios.text;

import gpurisk.problems.NumberText;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import gpurisk.problems.TypedNumber;
import java.util.List;
import java.util.Optional;

/** A YAML or JSON document as it was written, with the place of everything in it. */
public sealed interface SyntaxTree {
  Place place();

  /** Returns what this is, in words that follow "found". */
  default String inWords() {
    return switch (this) {
      case Scalar scalar -> Spelling.quoted(scalar.text);
      case Known known -> NumberText.show(known.number.value());
      case Null _ -> "null";
      case Faulty _ -> "a mistake";
      case Sequence _ -> "a list";
      case Mapping _ -> "a group of keys";
    };
  }

  /** A value's text. YAML's own idea of its type plays no part. */
  record Scalar(String text, SourceMap layout) implements SyntaxTree {
    @Override
    public Place place() {
      return layout.start();
    }
  }

  /** A number that a program gave, and that needs no parsing. */
  record Known(TypedNumber number, Place place) implements SyntaxTree {}

  record Null(Place place) implements SyntaxTree {}

  /** Something whose mistake has been reported already. */
  record Faulty(Place place) implements SyntaxTree {}

  record Sequence(List<SyntaxTree> items, Place place) implements SyntaxTree {}

  record Mapping(List<Entry> entries, Place place) implements SyntaxTree {
    /** Returns a key's value, in whatever letter case the key is written. */
    public Optional<SyntaxTree> get(String key) {
      return entries.stream()
          .filter(e -> e.key.equalsIgnoreCase(key))
          .map(Entry::value)
          .findFirst();
    }
  }

  record Entry(String key, Place place, SyntaxTree value) {}
}
