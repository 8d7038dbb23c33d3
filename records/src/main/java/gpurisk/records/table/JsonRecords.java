package gpurisk.records.table;

import gpurisk.problems.Code;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * JSON whose records are the entries of a list, wherever that list lies, or the lines of JSON
 * Lines. Nested keys become columns such as {@code fault.level}.
 */
final class JsonRecords implements TableFormat {
  private static final int MOST_KEYS = 10_000;
  private static final String LINES = "\n";
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .build();

  private final RecordFile source;
  private final String path;
  private final List<String> notes;
  private final Map<String, Integer> columns = new LinkedHashMap<>();
  private boolean named;

  private JsonRecords(RecordFile source, String path, List<String> notes) throws IOException {
    this.source = source;
    this.path = path;
    this.notes = notes;
    // Any record may bring a new key, so the columns are known only after a pass.
    read(
        row -> {
          if (columns.size() > MOST_KEYS) {
            throw source.refuse(
                Code.LIMIT_EXCEEDED, row.line(), "", "the records have over 10,000 different keys");
          }
          return true;
        });
  }

  /** Finds the records: the list that holds the key {@code wanted}, or else the longest list. */
  static TableFormat of(RecordFile source, @Nullable String wanted) throws IOException {
    Map<String, Integer> lists = new LinkedHashMap<>();
    try (JsonParser parser = parser(source)) {
      boolean isList = parser.nextToken() == JsonToken.START_ARRAY;
      if (isList) {
        parser.skipChildren();
      } else {
        survey(parser, lists);
      }
      if (parser.nextToken() != null) {
        return new JsonRecords(source, LINES, List.of());
      }
      if (isList) {
        return new JsonRecords(source, "", List.of());
      }
    }
    List<String> paths = new ArrayList<>(lists.keySet());
    paths.sort((a, b) -> Integer.compare(lists.getOrDefault(b, 0), lists.getOrDefault(a, 0)));
    JsonRecords longest = null;
    for (String path : paths.subList(0, Math.min(paths.size(), 8))) {
      String note = "Read the list " + Cells.quote(path) + ", of " + paths.size() + " in the file.";
      JsonRecords list =
          new JsonRecords(source, path, paths.size() > 1 ? List.of(note) : List.of());
      if (wanted == null
          || !Heading.matches(List.copyOf(list.columns.keySet()), wanted).isEmpty()) {
        return list;
      }
      longest = longest == null ? list : longest;
    }
    return longest == null ? JsonColumns.of(source) : longest;
  }

  static JsonParser parser(RecordFile source) throws IOException {
    return JSON.createParser(ObjectReadContext.empty(), TextFile.open(source));
  }

  /** Counts the entries of each list of records. A list of objects inside a record is not one. */
  private static void survey(JsonParser parser, Map<String, Integer> lists) {
    while (!parser.streamReadContext().inRoot()) {
      JsonToken token = parser.nextToken();
      TokenStreamContext list = parser.streamReadContext().getParent();
      if (token.isStructStart() && list.inArray() && lists.size() < MOST_KEYS) {
        String path = path(list);
        if (token == JsonToken.START_ARRAY || !path.contains("[]")) {
          lists.merge(path, 1, Integer::sum);
        }
      }
    }
  }

  private static String path(TokenStreamContext context) {
    TokenStreamContext parent = context.getParent();
    if (parent.inRoot()) {
      return "";
    }
    String above = path(parent);
    return parent.inArray() ? above + "[]" : join(above, parent.currentName());
  }

  private static String join(String above, String key) {
    return above.isEmpty() ? key : above + "." + key;
  }

  @Override
  public @Nullable List<String> names() {
    return named ? List.copyOf(columns.keySet()) : null;
  }

  @Override
  public List<String> notes() {
    return notes;
  }

  @Override
  public Rows open() throws IOException {
    JsonParser parser = parser(source);
    return new Rows() {
      private int line;

      @Override
      public @Nullable Row next() {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
          TokenStreamContext context = parser.streamReadContext();
          TokenStreamContext holder = token.isStructStart() ? context.getParent() : context;
          boolean isRecord =
              path.equals(LINES) ? holder.inRoot() : holder.inArray() && path(holder).equals(path);
          if (isRecord && !token.isStructEnd()) {
            // Where records share a line, their number is of more use.
            line = Math.max(line + 1, parser.currentTokenLocation().getLineNr());
            named |= token == JsonToken.START_OBJECT;
            List<String> cells = new ArrayList<>();
            BitSet typed = new BitSet();
            flatten(parser, "", cells, typed);
            return new Row(line, cells, typed);
          }
        }
        return null;
      }

      @Override
      public void close() {
        parser.close();
      }
    };
  }

  private void flatten(JsonParser parser, String key, List<String> cells, BitSet typed) {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      for (String name = parser.nextName(); name != null; name = parser.nextName()) {
        parser.nextToken();
        flatten(parser, join(key, name), cells, typed);
      }
    } else if (token == JsonToken.START_ARRAY && key.isEmpty()) {
      for (int index = 1; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        flatten(parser, String.valueOf(index), cells, typed);
      }
    } else if (token == JsonToken.START_ARRAY) {
      parser.skipChildren();
    } else if (columns.size() <= MOST_KEYS) {
      int column = columns.computeIfAbsent(key, _ -> columns.size());
      cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
      cells.set(column, token == JsonToken.VALUE_NULL ? "" : parser.getString());
      typed.set(column, token.isNumeric());
    }
  }
}
