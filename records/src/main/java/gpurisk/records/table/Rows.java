package gpurisk.records.table;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One pass over a file's records. */
interface Rows extends Closeable {
  /** Returns the next record, or null after the last. */
  @Nullable Row next() throws IOException;
}
