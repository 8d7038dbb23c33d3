package gpurisk.records.table;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass over a file's records. */
interface Rows extends Closeable {
  /** Returns the next record, or null after the last. */
  @Nullable Row next() throws IOException;

  /** A file whose form has been worked out, so that it can be read any number of times. */
  interface Format {
    Rows open() throws IOException;

    /** Returns the columns' names, or null when they are to be looked for among the rows. */
    default @Nullable List<String> names() {
      return null;
    }

    /** Returns what separates cells, or empty when the file is not delimited text. */
    default String separator() {
      return "";
    }

    /** Returns what the user should know about which part of the file was read. */
    default List<String> notes() {
      return List.of();
    }

    /** Returns reasons to doubt that what is read is what the user sees in the file. */
    default List<String> warnings() {
      return List.of();
    }
  }
}
