/** Reads scenarios, formulas and records. It is internal: other programs use gpurisk.api. */
module gpurisk.scenarios {
  requires com.fasterxml.aalto;
  requires gpurisk.distributions;
  requires gpurisk.engine;
  requires gpurisk.models;
  requires java.xml;
  requires org.dhatim.fastexcel.reader;
  requires org.jspecify;
  requires org.snakeyaml.engine;
  requires tools.jackson.core;
  requires tools.jackson.dataformat.csv;
  requires tools.jackson.dataformat.yaml;

  exports gpurisk.scenarios to
      gpurisk.analysis,
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.scenarios.formula to
      gpurisk.analysis,
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.scenarios.problem to
      gpurisk.analysis,
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.scenarios.read to
      gpurisk.analysis,
      gpurisk.reports,
      gpurisk.api;
  exports gpurisk.scenarios.records to
      gpurisk.analysis,
      gpurisk.reports,
      gpurisk.api;
}
