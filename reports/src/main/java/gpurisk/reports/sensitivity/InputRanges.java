package gpurisk.reports.sensitivity;

import gpurisk.analysis.InputFacts;
import gpurisk.analysis.sensitivity.DriverRanking;
import gpurisk.analysis.sensitivity.Influence;
import gpurisk.reports.NameLists;
import gpurisk.reports.Wording;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import java.util.List;

/**
 * Writes inputs' own ranges, and marks those that a reader would otherwise set against a different
 * range elsewhere in the paper.
 */
public record InputRanges(Wording wording, List<Influence> inputs) {
  /** Returns the input's label, with its marks. */
  public String label(Influence input) {
    String marks = (isMonthly(input) ? "*" : "") + (input.compound() ? "†" : "");
    return wording.labels().of(input.path()) + (marks.isEmpty() ? "" : " " + marks);
  }

  public Cell range(Influence input) {
    return Cell.text(unit(input).range(input.p10(), input.p90()));
  }

  public DisplayUnit unit(Influence input) {
    return wording.unit(input.path(), input.unit());
  }

  public String note() {
    return Wording.sentences(
        inputs.stream().anyMatch(this::isMonthly) ? "* Its mean over the months." : "",
        inputs.stream().anyMatch(Influence::compound)
            ? "† Its own range, with the other inputs that it depends on at their medians; its"
                + " whole range is wider."
            : "");
  }

  /** Names those that matter more than their P10 and P90 show, such as a rare fire. */
  public String understated(DriverRanking ranking) {
    List<String> labels =
        inputs.stream()
            .filter(ranking::actsBeyondItsRange)
            .map(input -> wording.labels().inSentence(input.path()))
            .toList();
    return labels.isEmpty()
        ? ""
        : "The range from P10 to P90 understates "
            + NameLists.inWords(labels)
            + ", whose effect lies largely in extreme values or with other inputs.";
  }

  private boolean isMonthly(Influence input) {
    return wording.scenario().input(input.path()).filter(InputFacts::monthly).isPresent();
  }
}
