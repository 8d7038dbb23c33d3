package gpurisk.records.fit;

import gpurisk.records.table.RecordFile;
import gpurisk.records.table.SkippedRows;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Assumptions for a scenario, drawn from records. Each kind's {@code of} throws {@code BadInput}.
 */
public sealed interface Fit permits ValuesFit, PricesFit, FaultsFit, JobsFit, BomFit {
  /** Returns the lines to paste into a scenario. */
  String yaml();

  Basis basis();

  /**
   * What a fit rests on.
   *
   * @param file the file's name without its folder, so that results are the same on any machine
   * @param notes how to read the result
   * @param warnings reasons to doubt it
   */
  record Basis(String file, SkippedRows skips, List<String> notes, List<String> warnings) {
    /** Beyond this share of unreadable records, those that remain may not be typical. */
    private static final double MANY = 0.1;

    public Basis {
      notes = List.copyOf(notes);
      warnings = List.copyOf(warnings);
    }

    static String name(RecordFile source) {
      return source.name().substring(source.name().lastIndexOf('/') + 1);
    }

    /** Adds a warning when many records were skipped beside the {@code used} ones. */
    Basis doubting(long used) {
      long all = used + skips.lost();
      if (skips.lost() < 2 || skips.lost() <= MANY * all) {
        return this;
      }
      String warning =
          String.format(
              Locale.ROOT,
              "%,d of %,d records were skipped. Check that the rest are typical.",
              skips.lost(),
              all);
      return new Basis(
          file, skips, notes, Stream.concat(warnings.stream(), Stream.of(warning)).toList());
    }
  }
}
