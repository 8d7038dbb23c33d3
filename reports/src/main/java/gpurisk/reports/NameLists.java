package gpurisk.reports;

import java.util.List;
import java.util.stream.Stream;

/** Writes names into sentences. */
public final class NameLists {
  private static final int MOST = 5;

  private NameLists() {}

  /** As {@link #inFull}, but counts the rest of a long list. */
  public static String inWords(List<String> names) {
    return inFull(
        names.size() > MOST
            ? Stream.concat(
                    names.stream().limit(MOST - 1),
                    Stream.of((names.size() - MOST + 1) + " others"))
                .toList()
            : names);
  }

  /** Returns "a", "a and b" or "a, b and c". */
  public static String inFull(List<String> names) {
    return names.size() == 1
        ? names.getFirst()
        : String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.getLast();
  }
}
