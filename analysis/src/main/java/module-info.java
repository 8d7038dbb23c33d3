/** Answers questions about a scenario. It is internal: other programs use gpurisk.api. */
module gpurisk.analysis {
  requires commons.math3;
  requires gpurisk.distributions;
  requires gpurisk.engine;
  requires gpurisk.models;
  requires gpurisk.scenarios;
  requires org.apache.commons.numbers.rootfinder;
  requires org.apache.commons.statistics.distribution;
  requires org.jspecify;

  exports gpurisk.analysis to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.breakeven to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.cases to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.check to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.checkpoint to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.compare to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.fit to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.paper to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.run to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.sensitivity to
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.analysis.sweep to
      gpurisk.reports,
      gpurisk.api;
}
