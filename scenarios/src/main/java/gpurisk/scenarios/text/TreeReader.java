package gpurisk.scenarios.text;

import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.problems.Limits;
import gpurisk.problems.Place;
import gpurisk.problems.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;

/**
 * Builds a tree from Jackson's tokens. Binding would accept duplicate keys, turn an alias into its
 * name and lose the positions.
 */
public final class TreeReader {
  /** What word processors and web pages put in place of a space. */
  private static final Pattern ODD_SPACE =
      Pattern.compile("[\\u00a0\\u2000-\\u200a\\u202f\\u3000]");

  private static final Pattern INVISIBLE =
      Pattern.compile("[\\u200b\\u200e\\u200f\\u2060\\ufeff\\u001a]");
  private static final Pattern SPACED_NUMBER = Pattern.compile("\\D{0,2}\\d{1,3} \\d{3}.{0,30}");
  private static final String CURLY_OPEN = "“„‘«";
  private static final String CURLY_CLOSE = "”“’»";

  private final String source;
  private final String[] lines;
  private final JsonParser parser;
  private final Diagnostics problems;

  private TreeReader(String source, String[] lines, JsonParser parser, Diagnostics problems) {
    this.source = source;
    this.lines = lines;
    this.parser = parser;
    this.problems = problems;
  }

  /**
   * Reads a document.
   *
   * @throws BadInput if it is not YAML or JSON at all; lesser mistakes go to {@code problems}
   */
  public static SyntaxTree read(String written, String source, Diagnostics problems) {
    String text = ODD_SPACE.matcher(INVISIBLE.matcher(written).replaceAll("")).replaceAll(" ");
    text = text.replace("\r\n", "\n").replace('\r', '\n');
    String[] lines = text.split("\n", -1);
    try (JsonParser parser = parser(text, source)) {
      if (parser.nextToken() == null) {
        throw new BadInput(
            Code.SYNTAX, source, "it is empty; 'gpurisk init' lists scenarios to start from");
      }
      TreeReader reader = new TreeReader(source, lines, parser, problems);
      SyntaxTree tree = reader.value("", 1, false);
      while (parser.nextToken() != null) {
        if (!parser.getString().isEmpty()) {
          throw new BadInput(
              Code.SYNTAX, reader.here(), "", "a second document starts here; a scenario is one");
        }
      }
      return tree;
    } catch (JacksonException e) {
      problems.addAll(List.of(SyntaxErrors.explain(e, source, lines)));
      throw problems.refusal();
    }
  }

  private static JsonParser parser(String text, String source) {
    String start = text.stripLeading();
    if (source.toLowerCase(Locale.ROOT).endsWith(".json")
        || (start.startsWith("{") && start.substring(1).stripLeading().startsWith("\""))) {
      return JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build()
          .createParser(ObjectReadContext.empty(), text);
    }
    // The scanner copies its buffer at every refill, so a small one is slow on a very long line.
    // A duplicate key is let through, to be reported with the other mistakes.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(2 * Limits.SCENARIO_BYTES)
            .setBufferSize(text.length() + 2)
            .setAllowDuplicateKeys(true)
            .build();
    return YAMLFactory.builder()
        .loadSettings(settings)
        .build()
        .createParser(ObjectReadContext.empty(), text);
  }

  private SyntaxTree value(String path, int depth, boolean inBrackets) {
    Place place = here();
    if (depth > Limits.NESTING) {
      throw new BadInput(
          Code.LIMIT_EXCEEDED, place, "", "nested past the limit of " + Limits.NESTING + " levels");
    }
    JsonToken token = parser.currentToken();
    boolean brackets = inBrackets || "[{".indexOf(charAt(place)) >= 0;
    if (parser instanceof YAMLParser yaml && (yaml.isCurrentAlias() || yaml.getTypeId() != null)) {
      parser.skipChildren();
      return faulty(
          place,
          path,
          yaml.isCurrentAlias()
              ? "the YAML alias *"
                  + yaml.getString()
                  + " is not supported; put the value in variables and use its name"
              : "YAML tags (!) are not supported; remove the tag");
    }
    if (token == JsonToken.START_OBJECT) {
      return mapping(place, path, depth, brackets);
    }
    if (token == JsonToken.START_ARRAY) {
      List<SyntaxTree> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(path, depth + 1, brackets));
      }
      return new SyntaxTree.Sequence(items, place);
    }
    return scalar(place, path, inBrackets);
  }

  private SyntaxTree scalar(Place place, String path, boolean inBrackets) {
    String text = parser.getString().strip();
    boolean quoted = "\"'".indexOf(charAt(place)) >= 0;
    if (text.isEmpty()) {
      return new SyntaxTree.Scalar("", SourceMap.of(place));
    }
    if (!quoted && (text.equalsIgnoreCase("null") || text.equals("~"))) {
      return new SyntaxTree.Null(place);
    }
    if (inBrackets && !quoted && count(text, '(') > count(text, ')')) {
      return faulty(
          place,
          path,
          "YAML has split the formula "
              + Spelling.quoted(text)
              + " at its comma; "
              + SyntaxErrors.QUOTE_IT);
    }
    if (!quoted
        && SPACED_NUMBER.matcher(text).matches()
        && !lines[place.line() - 1].contains(text)) {
      return faulty(
          place,
          path,
          "this number runs on to the next line, so YAML reads "
              + Spelling.quoted(text)
              + "; keep one value");
    }
    String value = quoted ? text : unquoted(text);
    boolean block = "|>".indexOf(charAt(place)) >= 0;
    return new SyntaxTree.Scalar(
        value, SourceMapper.trace(value, lines, quoted ? place.plus(1) : place, block));
  }

  private SyntaxTree mapping(Place place, String path, int depth, boolean brackets) {
    List<SyntaxTree.Entry> entries = new ArrayList<>();
    Map<String, Place> seen = new HashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      Place keyPlace = here();
      String key = unquoted(parser.currentName().strip());
      String inner = path.isEmpty() || path.equals("variables") ? key : path + "." + key;
      parser.nextToken();
      SyntaxTree value = value(inner, depth + 1, brackets);
      boolean empty = value instanceof SyntaxTree.Scalar scalar && scalar.text().isEmpty();
      if (empty
          && brackets
          && !entries.isEmpty()
          && charAt(keyPlace.plus(key.length())) != ':'
          && charAt(keyPlace) != '"') {
        SyntaxTree.Entry cut = entries.removeLast();
        String message = "YAML has split this value at its comma; " + SyntaxErrors.QUOTE_IT;
        SyntaxTree whole =
            cut.value() instanceof SyntaxTree.Faulty
                ? cut.value()
                : faulty(cut.value().place(), path + "." + cut.key(), message);
        entries.add(new SyntaxTree.Entry(cut.key(), cut.place(), whole));
        continue;
      }
      Place first = seen.putIfAbsent(key, keyPlace);
      if (first == null) {
        entries.add(new SyntaxTree.Entry(key, keyPlace, value));
      } else {
        problems.add(
            Code.DUPLICATE_KEY,
            keyPlace,
            inner,
            "this key is also on line " + first.line() + "; keep one of them");
      }
    }
    return new SyntaxTree.Mapping(entries, place);
  }

  /** Takes off typographic quotes, which YAML does not know, from around a whole value. */
  private static String unquoted(String text) {
    boolean curly =
        text.length() > 2
            && CURLY_OPEN.indexOf(text.charAt(0)) >= 0
            && CURLY_CLOSE.indexOf(text.charAt(text.length() - 1)) >= 0
            && text.indexOf(text.charAt(0), 1) < 0;
    return curly ? text.substring(1, text.length() - 1) : text;
  }

  private SyntaxTree faulty(Place place, String path, String message) {
    problems.add(Code.SYNTAX, place, path, message);
    return new SyntaxTree.Faulty(place);
  }

  private Place here() {
    TokenStreamLocation at = parser.currentTokenLocation();
    return new Place(source, Math.max(at.getLineNr(), 1), Math.max(at.getColumnNr(), 1));
  }

  private char charAt(Place place) {
    String line = place.line() <= lines.length ? lines[place.line() - 1] : "";
    return place.column() <= line.length() ? line.charAt(place.column() - 1) : ' ';
  }

  private static long count(String text, char c) {
    return text.chars().filter(x -> x == c).count();
  }
}
