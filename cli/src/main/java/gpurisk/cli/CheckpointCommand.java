package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.checkpoint.IntervalAdvice;
import gpurisk.analysis.checkpoint.IntervalAdvisor;
import gpurisk.problems.BadInput;
import gpurisk.reports.checkpoint.CheckpointReport;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.ScenarioText;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Say how often to checkpoint, from flags or a scenario.",
      "Each flag that describes the job takes a formula. With a scenario, it overrides that key."
    },
    modelTransformer = JobFlags.Declaration.class,
    footer = {
      "",
      "Examples:",
      "  gpurisk checkpoint --job-mtbf-hours 6 --stall-seconds 30 --step-seconds 4",
      "  gpurisk checkpoint --gpus 16384 --stall-seconds 30 --restart-minutes 5 \\",
      "    --gpu-mtbf-hours 'lognormal(p10=30k, p90=80k)' --interval-minutes 60",
      "  gpurisk checkpoint train-70b"
    })
final class CheckpointCommand implements Action {
  @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = StudyFlags.SCENARIO_HELP)
  private @Nullable String scenario;

  @Spec private CommandSpec spec = CommandSpec.create();
  @Mixin private StudyFlags flags = new StudyFlags();
  @Mixin private OutputFlags output = new OutputFlags();

  @Override
  public int run(Console console) throws IOException {
    JobFlags job = new JobFlags(spec);
    if (scenario != null) {
      Evaluator evaluator =
          job.over(flags.evaluator(new LoadedScenario(ScenarioText.open(scenario, console.in()))));
      return output.answer(
          console,
          evaluator,
          () -> IntervalAdvisor.of(evaluator, IntervalAdvisor.Origin.SCENARIO),
          CheckpointReport::of);
    }
    output.check(List.of());
    Evaluator evaluator = job.alone(flags.evaluator(JobFlags.blankScenario()));
    IntervalAdvice result;
    try {
      result = IntervalAdvisor.of(evaluator, job.origin());
    } catch (BadInput e) {
      throw new BadInput(job.reworded(e.problems()));
    }
    result = result.with(job.warnings(result.warnings()));
    return output.deliver(console, CheckpointReport.of(result), result.warnings());
  }
}
