package gpurisk.reports;

import java.util.List;

/** Writes names into sentences. */
public final class NameLists {
  private static final int MOST = 5;

  private NameLists() {}

  /** Returns "a", "a and b" or "a, b and c", and counts the rest of a long list. */
  public static String inWords(List<String> names) {
    int shown = names.size() > MOST ? MOST - 1 : names.size() - 1;
    String last = names.size() > MOST ? (names.size() - shown) + " others" : names.getLast();
    return shown == 0 ? last : String.join(", ", names.subList(0, shown)) + " and " + last;
  }
}
