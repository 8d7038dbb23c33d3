package gpurisk.api;

import gpurisk.engine.run.Workers;
import java.io.IOException;

/**
 * A question for a {@link Runner}. It is immutable, and may be asked again.
 *
 * @param <R> its result
 */
public abstract class Request<R> {
  private final int threads;

  Request(int threads) {
    this.threads = threads;
  }

  final int threads() {
    return threads;
  }

  abstract R answer(Workers workers) throws IOException;
}
