package gpurisk.records.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TableTest extends Samples {
  @Test
  void unquotedLinesAgreeWithTheCsvParserAcrossBuffersAndLineEnds() {
    Random random = new Random(1);
    StringBuilder body = new StringBuilder();
    for (int row = 0; row < 20_000; row++) {
      body.append(row).append('|').append("x".repeat(random.nextInt(9)));
      body.append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
    }
    List<String> unquoted = cells("JobID|State\n" + body);
    assertThat(unquoted).hasSize(20_000).isEqualTo(cells("\"JobID\"|\"State\"\n" + body));
  }

  private List<String> cells(String text) {
    List<String> cells = new ArrayList<>();
    RecordTable.open(source(text), null)
        .forEach(new Skips(), row -> cells.add(row.line() + " " + row.cell(0) + " " + row.cell(1)));
    return cells;
  }

  @Test
  void fingerprintsAgreeWithASetOfKeys() {
    Random random = new Random(1);
    Fingerprints fingerprints = new Fingerprints();
    Set<String> keys = new HashSet<>();
    for (int i = 0; i < 50_000; i++) {
      String id = String.valueOf(random.nextInt(10_000));
      double start = 1.7e9 + random.nextInt(4);
      assertThat(fingerprints.add(Fingerprints.of(id, start)))
          .isEqualTo(keys.add(id + " " + start));
    }
  }

  @Test
  void readsThePublicJobStates() {
    RecordTable table = RecordTable.open(RecordFile.of(published("sacct-states.txt")), null);
    Map<String, Integer> counts = new TreeMap<>();
    table.forEach(
        new Skips(),
        row ->
            counts.merge(
                row.cell(0).contains(".") ? "step" : row.cell(1).replaceFirst(" .*", ""),
                1,
                Integer::sum));
    assertThat(counts)
        .isEqualTo(
            Map.of(
                "step",
                1186 - 306,
                "FAILED",
                259,
                "CANCELLED",
                24,
                "COMPLETED",
                18,
                "REQUEUED",
                2,
                "OUT_OF_MEMORY",
                2,
                "TIMEOUT",
                1));
  }
}
