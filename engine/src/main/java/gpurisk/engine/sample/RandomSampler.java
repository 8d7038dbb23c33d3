package gpurisk.engine.sample;

import gpurisk.engine.graph.Draw;

/** Independent trials. A draw's numbers don't depend on which other draws there are. */
public record RandomSampler(long seed) implements DrawSampler {
  @Override
  public Source source(Draw draw) {
    long key = SplitMixStream.key(seed, draw.key());
    return (first, column, count) -> {
      SplitMixStream.units(key, first, column, count);
    };
  }
}
