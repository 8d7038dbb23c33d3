package gpurisk.models.declare;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value worked out at its first use. It may be entered again while it is at work, so that a cycle
 * reaches the field that closes it, which can name it.
 */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> work;
  private @Nullable T value;

  public Lazy(Supplier<T> work) {
    this.work = work;
  }

  @Override
  public T get() {
    if (value == null) {
      value = work.get();
    }
    return value;
  }
}
