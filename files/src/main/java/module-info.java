/** Reads and writes users' files. It is internal: other programs use gpurisk.api. */
module gpurisk.files {
  requires com.github.albfernandez.juniversalchardet;
  requires gpurisk.problems;
  requires org.jspecify;

  exports gpurisk.files to
      gpurisk.records,
      gpurisk.scenarios,
      gpurisk.batch,
      gpurisk.api;
}
