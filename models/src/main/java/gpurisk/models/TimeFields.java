package gpurisk.models;

import gpurisk.models.declare.Field;
import java.util.Optional;

/**
 * The paths of the fields that give a model's months their meaning.
 *
 * @param horizon a constant whole number: how many months there are
 * @param start the months that pass before {@code ramp} begins, if any do
 */
public record TimeFields(String horizon, Optional<String> start) {
  public static final Field HORIZON =
      Field.months("horizon_months", 1, 360, "How many months to count.");
}
