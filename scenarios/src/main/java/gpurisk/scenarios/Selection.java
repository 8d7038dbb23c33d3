package gpurisk.scenarios;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The overrides to lay over a scenario: an option, then a case, then single changes. */
public record Selection(@Nullable String option, @Nullable String caseName, List<Change> changes) {
  public static final Selection BASE = new Selection(null, null, List.of());

  /**
   * One override.
   *
   * @param origin what messages call it, such as {@code --set}
   */
  public record Change(String origin, String path, String formula) {}

  public Selection withOption(String name) {
    return new Selection(name, caseName, changes);
  }

  public Selection withCase(String name) {
    return new Selection(option, name, changes);
  }

  public Selection with(String origin, String path, String formula) {
    List<Change> all = new ArrayList<>(changes);
    all.add(new Change(origin, path, formula));
    return new Selection(option, caseName, List.copyOf(all));
  }
}
