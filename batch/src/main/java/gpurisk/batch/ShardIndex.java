package gpurisk.batch;

import gpurisk.engine.run.Workers;
import gpurisk.problems.BadInput;
import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.problems.Spelling;
import java.util.ArrayList;
import java.util.List;

/**
 * Which of several shards to run.
 *
 * @param index from 1
 */
public record ShardIndex(int index, int count) {
  public static final ShardIndex WHOLE = new ShardIndex(1, 1);
  public static final int MOST = 1_000_000;

  /** The trials from {@code from} up to {@code to} of one point. */
  record Range(int point, long from, long to) {}

  public ShardIndex {
    if (index < 1 || index > count || count > MOST) {
      throw refusal(index + "/" + count);
    }
  }

  /**
   * Returns its part of the work: whole points if there are enough to go round, and otherwise whole
   * blocks of one point's trials, perhaps none.
   */
  List<Range> ranges(int points, long trials) {
    int point = (int) ((index - 1L) * points / count);
    if (points >= count) {
      List<Range> whole = new ArrayList<>();
      for (; point < (long) index * points / count; point++) {
        whole.add(new Range(point, 0, trials));
      }
      return whole;
    }
    long first = Math.ceilDiv((long) point * count, points);
    long sharers = Math.ceilDiv((point + 1L) * count, points) - first;
    long place = index - 1 - first;
    Range part = new Range(point, cut(trials, place, sharers), cut(trials, place + 1, sharers));
    return part.from == part.to ? List.of() : List.of(part);
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }

  private static long cut(long trials, long place, long sharers) {
    long blocks = Math.ceilDiv(trials, Workers.BLOCK);
    return Math.min(Math.ceilDiv(blocks * place, sharers) * Workers.BLOCK, trials);
  }

  private static BadInput refusal(String text) {
    return Parameter.SHARD.refuse(
        Code.INVALID_ARGUMENT,
        "found "
            + Spelling.quoted(text)
            + ", but it must be I/N, as in 3/10, with I from 1 to N and N at most 1,000,000");
  }
}
