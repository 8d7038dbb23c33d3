/** The Java library: the one way in. */
module gpurisk.api {
  requires gpurisk.analysis;
  requires gpurisk.engine;
  requires gpurisk.problems;
  requires gpurisk.reports;
  requires gpurisk.scenarios;
  requires org.jspecify;

  exports gpurisk.api;
}
