/** Shards and state files. It is internal: other programs use gpurisk.api. */
module gpurisk.batch {
  requires gpurisk.analysis;
  requires gpurisk.engine;
  requires gpurisk.files;
  requires gpurisk.models;
  requires gpurisk.problems;
  requires gpurisk.scenarios;
  requires org.jspecify;

  exports gpurisk.batch to
      gpurisk.api;
}
