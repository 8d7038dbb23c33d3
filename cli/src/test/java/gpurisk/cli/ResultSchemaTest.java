package gpurisk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Checks real results against the schemas, with an independent validator. */
@Tag("slow")
class ResultSchemaTest {
  private static Schema schema(String command) {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
        .getSchema(Cli.run("schema", "--result", command).succeeded().json());
  }

  private static void holds(String input, String line) {
    String command = Cli.words(line).getFirst();
    JsonNode result = Cli.given(input, line + " --format json").json();
    assertThat(schema(command).validate(result)).isEmpty();
    assertThat(schema(command).validate(((ObjectNode) result).put("format", "one"))).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run h100-cluster --percentiles 2.5",
        "run h100-cluster --all-cases",
        "run h100-server --budget 500k",
        "run train-70b --budget 9M --deadline-days 45",
        "run -",
        "check h100-cluster",
        "check -",
        "ledger h100-cluster --at p10",
        "ledger train-70b",
        "ledger - --trial 3",
        "compare h100-server",
        "compare h100-server --all-cases",
        "sensitivity h100-server",
        "sensitivity - --output floored",
        "breakeven h100-server --vary discount_rate",
        "breakeven - --vary scale --until outputs.likely.mean>2 --between 0,1",
        "optimize gpu-cloud --vary borrowed=50%,70%",
        "run gpu-cloud --full --skip all",
        "run inference-service --full --skip sensitivity,explain",
        "checkpoint train-70b",
        "checkpoint --job-mtbf-hours 9 --stall-seconds 30 --step-seconds 6",
        "sweep h100-cluster --vary demand.utilization=80%,120%",
        "sweep - --vary scale=1,base*2"
      })
  void aResultFitsItsSchema(String line) {
    holds(Batch.AWKWARD, line + " --trials 2048");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "values - --column price; date,price; 2025-%02d-01,1%d",
        "prices -; date,price; 2025-%02d-01,1%d",
        "faults - --nodes 20; node,time; n1,2025-%02d-%02d 10:00",
        "bom -; item,quantity,unit price; Server %d,2,%d000",
        "jobs - --gpus 8; JobID|Start|End|AllocTRES|State;"
            + " %d|2025-%2$02d-01T00:00:00|2025-%2$02d-20T00:00:00|gres/gpu=4|COMPLETED"
      })
  void soDoesEachKindOfFit(String arguments, String heading, String row) {
    holds(
        IntStream.rangeClosed(1, 12)
            .mapToObj(i -> row.formatted(i, i))
            .collect(Collectors.joining("\n", heading + "\n", "\n")),
        "fit " + arguments);
  }

  @Test
  void soDoTheFirstReleasesResults() throws IOException {
    for (String command : new String[] {"run", "sweep"}) {
      JsonNode result =
          new JsonMapper()
              .readTree(Files.readString(Cli.resource("stored/format-1/" + command + ".json")));
      assertThat(schema(command).validate(result)).isEmpty();
      assertThat(schema("merge").validate(result)).isEmpty();
      assertThat(schema("compare").validate(result)).isNotEmpty();
    }
  }
}
