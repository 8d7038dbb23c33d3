package gpurisk.records.table;

import gpurisk.problems.Cancellation;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A file whose format has been worked out, so that it can be read any number of times. */
interface TableFormat {
  int ROWS_BETWEEN_CHECKS = 2048;

  Rows open() throws IOException;

  /** Hands over each row for as long as {@code more} is true and the thread is not interrupted. */
  default void read(Predicate<Row> more) throws IOException {
    try (Rows rows = open()) {
      int count = 0;
      for (Row row = rows.next(); row != null && more.test(row); row = rows.next()) {
        if (++count % ROWS_BETWEEN_CHECKS == 0) {
          Cancellation.check();
        }
      }
    }
  }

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
