package gpurisk.scenarios.read;

import java.util.List;

/** Where an assumption came from. A part that was not given is empty. */
public record Evidence(String source, String owner, String date, String status, String note) {
  public static final Evidence NONE = new Evidence("", "", "", "", "");
  public static final List<String> KEYS =
      List.of("value", "source", "owner", "date", "status", "note");
  public static final List<String> STATUSES = List.of("known", "estimated", "review");
}
