package gpurisk.models.declare;

/**
 * The declaration of a result that each trial has.
 *
 * @param name its key in JSON and formulas
 * @param label what reports call it
 */
public record OutputSpec(String name, String label, Unit unit, Role role) {
  /** Declares an output that is known only by its name, such as a category of cost. */
  public static OutputSpec named(String name, Unit unit, Role role) {
    return new OutputSpec(name, name, unit, role);
  }

  public OutputSpec labelled(String other) {
    return new OutputSpec(name, other, unit, role);
  }
}
