/** What went wrong and where. It is internal: other programs use gpurisk.api. */
module gpurisk.problems {
  exports gpurisk.problems to
      gpurisk.files,
      gpurisk.models,
      gpurisk.records,
      gpurisk.scenarios,
      gpurisk.analysis,
      gpurisk.batch,
      gpurisk.reports,
      gpurisk.api;
}
