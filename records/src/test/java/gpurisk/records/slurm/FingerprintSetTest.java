package gpurisk.records.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FingerprintSetTest {
  @Test
  void fingerprintsAgreeWithASetOfKeys() {
    Random random = new Random(1);
    FingerprintSet fingerprints = new FingerprintSet();
    Set<String> keys = new HashSet<>();
    for (int i = 0; i < 50_000; i++) {
      String id = String.valueOf(random.nextInt(10_000));
      double start = 1.7e9 + random.nextInt(4);
      assertThat(fingerprints.add(FingerprintSet.of(id, start)))
          .isEqualTo(keys.add(id + " " + start));
    }
  }
}
