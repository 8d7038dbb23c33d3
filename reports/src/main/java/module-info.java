/** Writes results in each format. It is internal: other programs use gpurisk.api. */
module gpurisk.reports {
  requires gpurisk.analysis;
  requires gpurisk.engine;
  requires gpurisk.models;
  requires gpurisk.problems;
  requires gpurisk.records;
  requires gpurisk.scenarios;
  requires org.dhatim.fastexcel;
  requires org.jspecify;
  requires tools.jackson.core;

  exports gpurisk.reports.doc to
      gpurisk.api;
  exports gpurisk.reports.render to
      gpurisk.api;
}
