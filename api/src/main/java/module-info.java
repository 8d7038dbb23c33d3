/** The Java library. */
module gpurisk.api {
  requires gpurisk.analysis;
  requires gpurisk.engine;
  requires gpurisk.models;
  requires gpurisk.reports;
  requires gpurisk.scenarios;
  requires org.jspecify;

  exports gpurisk.api;
}
