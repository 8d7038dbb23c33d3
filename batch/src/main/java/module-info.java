/** Shards and state files. It is internal: other programs use gpurisk.api. */
module gpurisk.batch {
  requires gpurisk.analysis;
  requires gpurisk.distributions;
  requires gpurisk.engine;
  requires gpurisk.models;
  requires gpurisk.problems;
  requires gpurisk.scenarios;
  requires org.jspecify;
}
