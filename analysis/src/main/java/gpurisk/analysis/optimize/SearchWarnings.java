package gpurisk.analysis.optimize;

import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.problems.Code;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.NumberText;
import gpurisk.problems.Parameter;
import gpurisk.problems.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The reasons to doubt that a search's winner is the one to choose. */
record SearchWarnings(SearchSpace space, Goal goal, Candidate best) {
  /** Takes the winner's figures on fresh draws. */
  List<Diagnostic> of(List<AxisProfile> profiles, Candidate confirmed) {
    List<Diagnostic> warnings = new ArrayList<>();
    for (int axis = 0; axis < profiles.size(); axis++) {
      ofAxis(axis, profiles.get(axis)).ifPresent(warnings::add);
      if (profiles.get(axis).hasGaps()) {
        warnings.add(
            new Diagnostic(
                Code.IMPRECISE,
                Place.NONE,
                space.axes().get(axis).path(),
                "some values between the lowest and the highest that are nearly as good are not;"
                    + " run a value before choosing it"));
      }
    }
    for (int i = 0; i < goal.conditions().size() && goal.isFeasible(best); i++) {
      if (goal.clearlyMisses(confirmed, i)) {
        warnings.add(
            new Diagnostic(
                Code.IMPRECISE,
                Place.NONE,
                "",
                "the best candidate met "
                    + goal.conditions().get(i).text()
                    + " in the search, but fresh draws give "
                    + NumberText.show(confirmed.tested(i).value())
                    + ", which misses it by more than its error. Raise "
                    + Parameter.TRIALS
                    + ", or leave a margin in the condition"));
      }
    }
    return warnings;
  }

  private Optional<Diagnostic> ofAxis(int axis, AxisProfile profile) {
    SweepAxis values = space.axes().get(axis);
    int index = best.point().get(axis);
    if (values.size() > 1
        && profile.points().stream().allMatch(each -> each.figures().equals(best.figures()))) {
      return Optional.of(
          new Diagnostic(
              Code.NO_EFFECT,
              Place.NONE,
              values.path(),
              "made no difference at any value tried, with the others at their best"));
    }
    return values
        .range()
        .filter(_ -> index == 0 || index == values.size() - 1)
        .map(
            _ ->
                new Diagnostic(
                    Code.AT_BOUND,
                    Place.NONE,
                    values.path(),
                    "the value chosen, "
                        + values.formulas().get(index)
                        + ", is a bound of the range that was searched; if one beyond it is"
                        + " possible, that may be better"));
  }
}
