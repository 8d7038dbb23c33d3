package gpurisk.scenarios.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The overrides to lay over a scenario: an option, then a case, then single changes. */
public record Overrides(@Nullable String option, @Nullable String caseName, List<Change> changes) {
  public static final Overrides BASE = new Overrides(null, null, List.of());

  /**
   * One override.
   *
   * @param origin what messages call it, such as {@code --set}
   */
  public record Change(String origin, String path, String formula) {}

  public Overrides withOption(String name) {
    return new Overrides(name, caseName, changes);
  }

  public Overrides withCase(String name) {
    return new Overrides(option, name, changes);
  }

  public Overrides with(String origin, String path, String formula) {
    List<Change> all = new ArrayList<>(changes);
    all.add(new Change(origin, path, formula));
    return new Overrides(option, caseName, List.copyOf(all));
  }
}
