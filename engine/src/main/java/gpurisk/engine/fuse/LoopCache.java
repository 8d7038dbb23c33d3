package gpurisk.engine.fuse;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Generated loops, and the work that has been asked of each shape so far. */
public final class LoopCache {
  private static final int MOST_KEPT = 4096;

  private record Key(Tier tier, LoopShape shape, int width) {}

  private static final class Account {
    double work;
    @Nullable FusedLoop loop;
  }

  private final Map<Key, Account> accounts = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * Adds to a shape's work, and returns its loop once the work has reached a threshold. So many
   * short runs of one shape, as in a sweep, get generated code as one long run does.
   */
  public synchronized Optional<FusedLoop> ask(
      Tier tier, LoopShape shape, int width, double work, double threshold) {
    if (accounts.size() > MOST_KEPT) {
      accounts.remove(accounts.keySet().iterator().next());
    }
    Account account = accounts.computeIfAbsent(new Key(tier, shape, width), _ -> new Account());
    account.work += work;
    if (account.loop == null && account.work >= threshold) {
      account.loop =
          LoopGenerator.generate(
              shape, width, tier == Tier.VECTOR ? VectorLanes::new : ScalarLanes::new);
    }
    return Optional.ofNullable(account.loop);
  }
}
