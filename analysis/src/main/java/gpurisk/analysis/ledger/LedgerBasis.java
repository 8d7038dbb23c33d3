package gpurisk.analysis.ledger;

import gpurisk.models.declare.OutputSpec;
import java.util.Optional;
import java.util.OptionalLong;

/** Which future a ledger shows. */
public sealed interface LedgerBasis {
  /** Returns the trial's number, from 1. The single guess is no trial. */
  OptionalLong trial();

  /**
   * Every input at its median.
   *
   * @param median the output that the remaining chance, such as a run's failures, was chosen to put
   *     at its median; empty if no chance remains
   */
  record Guess(Optional<OutputSpec> median) implements LedgerBasis {
    @Override
    public OptionalLong trial() {
      return OptionalLong.empty();
    }
  }

  /** The trial that was asked for by its number. */
  record Numbered(long number) implements LedgerBasis {
    @Override
    public OptionalLong trial() {
      return OptionalLong.of(number);
    }
  }

  /**
   * The first of the trials nearest a percentile of an output.
   *
   * @param value that percentile, as the run reports it
   */
  record Nearest(long number, OutputSpec output, double percent, double value)
      implements LedgerBasis {
    @Override
    public OptionalLong trial() {
      return OptionalLong.of(number);
    }
  }
}
