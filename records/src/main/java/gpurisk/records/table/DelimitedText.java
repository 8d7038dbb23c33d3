package gpurisk.records.table;

import gpurisk.problems.Code;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Text with a separator between cells: CSV, TSV, {@code sacct}'s output, aligned columns. */
record DelimitedText(RecordFile source, Separator between) implements TableFormat {
  /** The most characters in a cell or an unquoted line, and the most cells in a row. */
  static final int LONGEST = 1_000_000;

  @Override
  public String separator() {
    return between.text();
  }

  @Override
  public Rows open() throws IOException {
    Reader text = TextFile.open(source);
    return between.quoted() ? new Csv(text) : new UnquotedRows(source, text, between);
  }

  private final class Csv implements Rows {
    private final JsonParser parser;
    private int line = 1;

    Csv(Reader text) {
      CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(between.text().charAt(0));
      ObjectReadContext context =
          new ObjectReadContext.Base() {
            @Override
            public FormatSchema getSchema() {
              return schema;
            }
          };
      parser =
          CsvFactory.builder()
              .enable(CsvReadFeature.TRIM_SPACES)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(LONGEST).build())
              .build()
              .createParser(context, text);
    }

    @Override
    public @Nullable Row next() throws IOException {
      try {
        if (parser.nextToken() == null) {
          return null;
        }
        line = parser.currentLocation().getLineNr();
        List<String> cells = new ArrayList<>();
        for (JsonToken token = parser.nextToken();
            token != null && token != JsonToken.END_ARRAY;
            token = parser.nextToken()) {
          cells.add(parser.getString());
          if (cells.size() > LONGEST) {
            throw source.refuse(
                Code.LIMIT_EXCEEDED,
                line,
                "",
                "this row has over a million cells, which is the limit");
          }
        }
        return new Row(line, cells, null);
      } catch (JacksonIOException e) {
        throw e.getCause();
      } catch (JacksonException e) {
        throw source.refuse(
            Code.INVALID_RECORDS,
            line,
            "",
            "a quote that opens in this row is not closed before the next separator, or a cell is"
                + " over a million characters long. A quote inside a quoted cell is written"
                + " twice.");
      }
    }

    @Override
    public void close() {
      parser.close();
    }
  }
}
