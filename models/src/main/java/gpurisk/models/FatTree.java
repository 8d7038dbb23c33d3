package gpurisk.models;

import gpurisk.engine.graph.Routine;

/** The size of a non-blocking network, from its endpoints and each switch's ports. */
public enum FatTree implements Routine {
  SWITCHES,
  LINKS;

  @Override
  public void apply(double[][] arguments, double[][] results, int count, int month) {
    for (int i = 0; i < count; i++) {
      results[0][i] = of(arguments[0][i], arguments[1][i]);
    }
  }

  /** Returns the count, or not a number if such switches can't join that many endpoints. */
  double of(double endpoints, double ports) {
    boolean possible = ports >= 3 || (ports > 0 && endpoints <= ports);
    if (!possible || !(endpoints >= 0) || Double.isInfinite(endpoints)) {
      return Double.NaN;
    }
    int tiers = 1;
    for (double reach = ports; reach < endpoints; reach *= ports / 2) {
      tiers++;
    }
    return this == LINKS
        ? tiers * endpoints
        : Math.ceil(endpoints / ports) + (tiers - 1) * Math.ceil(2 * endpoints / ports);
  }
}
