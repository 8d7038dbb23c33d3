package gpurisk.models.training;

import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Role;
import gpurisk.models.declare.Unit;
import java.util.Locale;

/** A training run's outputs. Each one's name is its constant's, in lower case. */
enum TrainingOutput {
  TOTAL_COST("Total cost", Unit.MONEY, Role.TOTAL_COST),
  COMPUTE_COST("Compute", Unit.MONEY, Role.OTHER),
  CHECKPOINT_COST("Checkpoint writes", Unit.MONEY, Role.OTHER),
  WALL_DAYS("Wall time", Unit.DAYS, Role.DURATION),
  GPU_HOURS("Billed GPU-hours", Unit.GPU_HOURS, Role.OTHER),
  FAILURES("Failures", Unit.COUNT, Role.FAILURES),
  CHECKPOINTS("Checkpoints", Unit.COUNT, Role.OTHER),
  GOODPUT("Goodput", Unit.SHARE, Role.GOODPUT),
  OPTIMAL_INTERVAL_MINUTES("Each trial's best interval", Unit.MINUTES, Role.DETAIL);

  @SuppressWarnings("ImmutableEnumChecker") // It is a record of strings and enums.
  private final OutputSpec spec;

  TrainingOutput(String label, Unit unit, Role role) {
    spec = new OutputSpec(name().toLowerCase(Locale.ROOT), label, unit, role);
  }

  OutputSpec spec() {
    return spec;
  }
}
