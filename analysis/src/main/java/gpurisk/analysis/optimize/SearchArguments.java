package gpurisk.analysis.optimize;

import gpurisk.analysis.Condition;
import gpurisk.analysis.sweep.SweepAxis;
import gpurisk.problems.Parameter;
import java.util.List;
import java.util.stream.Stream;

/**
 * What is asked of a search, as it was typed. A scenario's {@code optimize} section supplies what
 * is not given here, and its conditions hold as well as these.
 *
 * @param objective the path of a number in a run's result, or empty
 */
public record SearchArguments(
    List<String> axes, String objective, boolean maximize, List<String> conditions) {
  public static final SearchArguments NONE = new SearchArguments(List.of(), "", true, List.of());

  public SearchArguments varying(String axis) {
    var _ = SweepAxis.parseAny(axis);
    return new SearchArguments(
        Stream.concat(axes.stream(), Stream.of(axis)).toList(), objective, maximize, conditions);
  }

  public SearchArguments seeking(String path, boolean highest) {
    if (path.isBlank()) {
      throw (highest ? Parameter.MAXIMIZE : Parameter.MINIMIZE)
          .mustBe("a path in a run's JSON, such as outputs.npv.mean", path);
    }
    return new SearchArguments(axes, path, highest, conditions);
  }

  public SearchArguments subjectTo(String condition) {
    var _ = Condition.parse(Parameter.SUBJECT_TO, condition);
    return new SearchArguments(
        axes,
        objective,
        maximize,
        Stream.concat(conditions.stream(), Stream.of(condition)).toList());
  }
}
