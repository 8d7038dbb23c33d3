/** Compiles YAML and formulas into a scenario. It is internal: other programs use gpurisk.api. */
module gpurisk.scenarios {
  requires gpurisk.distributions;
  requires gpurisk.engine;
  requires gpurisk.files;
  requires gpurisk.models;
  requires gpurisk.problems;
  requires gpurisk.records;
  requires org.jspecify;
  requires org.snakeyaml.engine;
  requires tools.jackson.core;
  requires tools.jackson.dataformat.yaml;

  exports gpurisk.scenarios to
      gpurisk.analysis,
      gpurisk.batch,
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.scenarios.compile to
      gpurisk.analysis,
      gpurisk.batch,
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.scenarios.read to
      gpurisk.analysis,
      gpurisk.batch,
      gpurisk.reports,
      gpurisk.api;
}
