package gpurisk.scenarios.read;

import gpurisk.models.Model;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import java.util.Optional;

/** The dotted paths of keys. Within the program a variable's is {@code variables.NAME}. */
public final class KeyPaths {
  public static final String VARIABLES = "variables";
  public static final String OUTPUTS = "outputs";

  private KeyPaths() {}

  public static String join(String parent, String key) {
    return parent.isEmpty() ? key : parent + "." + key;
  }

  public static String parent(String path) {
    return path.substring(0, Math.max(path.lastIndexOf('.'), 0));
  }

  public static String last(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  public static boolean isWithin(String path, String group) {
    return path.equals(group) || path.startsWith(group + ".");
  }

  /** Tells whether the user chose the name: a variable's or an output's. */
  public static boolean isUsers(String path) {
    return parent(path).equals(VARIABLES) || parent(path).equals(OUTPUTS);
  }

  /** Returns a path as users see it, where a variable goes by its bare name. */
  public static String shown(String path) {
    return parent(path).equals(VARIABLES) ? last(path) : path;
  }

  /** Returns the section whose fields stand directly under this path. */
  public static Optional<FieldSection> section(Model model, String group) {
    for (FieldSection section : model.sections()) {
      if (section.path().equals(section.items() ? parent(group) : group)) {
        return Optional.of(section);
      }
    }
    return Optional.empty();
  }

  public static Optional<Field> field(Model model, String path) {
    return section(model, parent(path)).flatMap(section -> section.field(last(path)));
  }
}
