/** The Java library: the one way in. */
module gpurisk.api {
  requires gpurisk.analysis;
  requires gpurisk.batch;
  requires gpurisk.engine;
  requires gpurisk.files;
  requires gpurisk.models;
  requires gpurisk.problems;
  requires gpurisk.records;
  requires gpurisk.reports;
  requires gpurisk.scenarios;
  requires org.jspecify;

  exports gpurisk.api;
}
