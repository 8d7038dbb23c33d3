package gpurisk.scenarios.compile;

import gpurisk.scenarios.read.MergedSettings;
import gpurisk.scenarios.read.ReportKeys;
import java.util.List;

/**
 * What the author puts at the head of the paper. A text that was not given is empty.
 *
 * @param headline the names of the outputs to add to the first page
 */
public record PaperHead(String author, String date, String request, List<String> headline) {
  static PaperHead of(MergedSettings merged) {
    return new PaperHead(
        merged.text(ReportKeys.AUTHOR, "").strip(),
        merged.text(ReportKeys.DATE, "").strip(),
        merged.text(ReportKeys.REQUEST, "").strip(),
        ReportKeys.headline(merged));
  }
}
