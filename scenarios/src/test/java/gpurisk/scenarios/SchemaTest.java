package gpurisk.scenarios;

import static gpurisk.scenarios.Scenarios.CLUSTER;
import static gpurisk.scenarios.Scenarios.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import gpurisk.scenarios.read.BundledScenarios;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class SchemaTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(new JsonMapper().writeValueAsString(ScenarioSchema.describe()));

  @Test
  void acceptsValidScenarios() throws IOException {
    List<String> valid =
        new ArrayList<>(BundledScenarios.names().stream().map(BundledScenarios::text).toList());
    valid.add(Files.readString(ROOT.resolve("cli/src/test/resources/cases/format/format-1.yaml")));
    valid.add("extends: a.yaml\nmodel: cluster\nresidual: {floor: null}\npower: null");
    assertThat(valid)
        .allSatisfy(text -> assertThat(SCHEMA.validate(text, InputFormat.YAML)).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "residul: {}",
        "residual: {flor: 1}",
        "opex: {a: {category: staf}}",
        "residual: {floor: {valu: 1}}"
      })
  void rejectsAMisspelling(String line) {
    assertThat(SCHEMA.validate(CLUSTER + line, InputFormat.YAML)).isNotEmpty();
  }
}
