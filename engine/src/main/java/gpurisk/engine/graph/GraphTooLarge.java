package gpurisk.engine.graph;

/** A graph has outgrown the heap. Unlike bad input, it would fit on another machine. */
public final class GraphTooLarge extends RuntimeException {
  GraphTooLarge() {
    super("the formulas have too many terms for this heap", null, false, false);
  }
}
