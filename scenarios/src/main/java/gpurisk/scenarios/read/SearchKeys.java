package gpurisk.scenarios.read;

import gpurisk.scenarios.formula.Formula;
import java.util.List;
import java.util.stream.Stream;

/**
 * The {@code optimize} section. Its entries stay text, which the search reads as it does its
 * arguments.
 */
public final class SearchKeys {
  public static final String SECTION = "optimize";
  public static final String VARY = "optimize.vary";
  public static final String MAXIMIZE = "optimize.maximize";
  public static final String MINIMIZE = "optimize.minimize";
  public static final String SUBJECT_TO = "optimize.subject_to";

  static final List<String> KEYS =
      Stream.of(VARY, MAXIMIZE, MINIMIZE, SUBJECT_TO).map(KeyPaths::last).toList();

  private SearchKeys() {}

  /** Returns a key's entries. Those of {@code vary} are each PATH=VALUES. */
  public static List<String> entries(MergedSettings merged, String key) {
    return merged.setting(key).stream()
        .flatMap(setting -> setting.formula().parts().stream())
        .map(entry -> ((Formula.Text) entry).text())
        .toList();
  }
}
