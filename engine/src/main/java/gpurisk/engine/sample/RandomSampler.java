package gpurisk.engine.sample;

import gpurisk.engine.graph.Draw;

/** Independent trials. A draw's numbers don't depend on which other draws there are. */
public record RandomSampler(long seed) implements Sampler {
  @Override
  public Source source(Draw draw) {
    long key = Stream.key(seed, draw.key());
    return (first, column, count) -> {
      Stream.units(key, first, column, count);
    };
  }
}
