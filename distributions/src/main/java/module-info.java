/** Probability distributions. It is internal: other programs use gpurisk.api. */
module gpurisk.distributions {
  requires org.apache.commons.numbers.gamma;
  requires org.apache.commons.numbers.rootfinder;
  requires org.jspecify;

  exports gpurisk.distributions to
      gpurisk.engine,
      gpurisk.models,
      gpurisk.scenarios,
      gpurisk.analysis;
}
