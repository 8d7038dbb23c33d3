package gpurisk.reports.sensitivity;

import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.analysis.trials.Estimate;
import gpurisk.models.declare.Role;
import gpurisk.problems.Parameter;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.DisplayUnit;
import java.util.Comparator;
import java.util.List;

/** What drives an output, in words. */
public record SensitivityVerdict(DriverRanking result, Wording wording) {
  public SensitivityVerdict(DriverRanking result) {
    this(result, new Wording(result.scenario()));
  }

  /**
   * Returns the ranking, and what is worth learning.
   *
   * @param amongOptions whether the reader is told elsewhere what learning is worth among the
   *     options
   */
  String inFull(boolean amongOptions) {
    boolean gross = result.outcome().role() == Role.GAIN && result.scenario().has(Role.NET_GAIN);
    return Wording.sentences(
        drivers(),
        amongOptions ? "" : learning(),
        gross
            ? "This is before any loan and tax; sensitivity "
                + Parameter.OUTPUT
                + " "
                + result.scenario().nameOf(Role.NET_GAIN).orElseThrow()
                + " counts them."
            : "");
  }

  private String drivers() {
    String output = wording.inSentence(result.outcome().output());
    if (result.indexTrials() == 0) {
      return "No input can be ranked: "
          + output
          + " is "
          + unit().format(result.outcome().summary().mean())
          + " in every trial.";
    }
    if (result.drivers().isEmpty()) {
      return "No input can be ranked: "
          + output
          + " varies only in trials that are too rare to measure.";
    }
    Influence top = result.drivers().getFirst();
    String share =
        "a part in " + DisplayUnit.SHARE.rough(top.totalOrder().value()) + " of its variance";
    String first =
        (result.isDoubtful()
                ? "Rare trials leave this ranking in doubt. In those that were met, what"
                : "What")
            + " matters most to "
            + output
            + " is "
            + wording.labels().inSentence(top.path())
            + (top.isCorrelated() ? ", which with its correlated inputs has " : ", with ")
            + share
            + ".";
    Influence.Swing own = top.own();
    List<String> means = unit().formatAll(own.low().value(), own.high().value());
    return means.getFirst().equals(means.getLast())
            || own.width() <= own.low().error() + own.high().error()
        ? first
        : first
            + " From its P10 to its P90, it "
            + (top.isCorrelated() ? "alone " : "")
            + "takes the mean from "
            + means.getFirst()
            + " to "
            + means.getLast()
            + ".";
  }

  /**
   * Names the choice, since an input that leaves this one alone may still decide among the options.
   */
  public String learning() {
    if (result.indexTrials() == 0
        || result.inputs().stream().noneMatch(input -> input.worth().isPresent())) {
      return "";
    }

    boolean complete =
        !result.isDoubtful()
            && result.inputs().stream()
                .allMatch(input -> Double.isFinite(input.worth().orElseThrow().value()));
    return result.inputs().stream()
        .filter(input -> input.worth().filter(Estimate::exceedsError).isPresent())
        // Luck can't be learned beforehand.
        .filter(input -> result.scenario().input(input.path()).isPresent())
        .max(Comparator.comparingDouble(input -> input.worth().orElseThrow().value()))
        .map(
            input ->
                "Before choosing "
                    + choice()
                    + ", the input most worth knowing is "
                    + wording.withPartners(wording.labels().inSentence(input.path()), input.path())
                    + ", and that is worth at most "
                    + unit()
                        .format(
                            input.worth().orElseThrow().value(),
                            input.worth().orElseThrow().error())
                    + ".")
        .orElse(
            complete
                ? "No one input, if it were known first, would much improve the choice "
                    + choice()
                    + "; a choice among other options is another question."
                : "");
  }

  private DisplayUnit unit() {
    return wording.unit(result.outcome());
  }

  /** Returns the choice that learning would help with, to follow "choosing" or "the choice". */
  String choice() {
    return result.outcome().role().isGain()
        ? "between this plan and " + wording.labels().alternative()
        : "whether to go ahead";
  }
}
