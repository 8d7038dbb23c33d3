package gpurisk.cli;

import gpurisk.analysis.Evaluator;
import gpurisk.analysis.checkpoint.IntervalAdvisor;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.training.TrainingModel;
import gpurisk.problems.BadInput;
import gpurisk.problems.Diagnostic;
import gpurisk.problems.Place;
import gpurisk.scenarios.LoadedScenario;
import gpurisk.scenarios.read.KeyPaths;
import gpurisk.scenarios.read.Overrides;
import gpurisk.scenarios.read.ScenarioText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags that describe a job's failures and saves. Each stands for a scenario's key. */
final class JobFlags {
  private static final String GPUS = "--gpus";
  private static final String PRICE = "--price-per-gpu-hour";
  private static final String JOB_MTBF = "--job-mtbf-hours";
  private static final String JOB_GPUS = "--job-gpus";
  private static final String WRITE_PRICE = "--write-price-per-gb";
  private static final String TRACE = "--trace-file";
  private static final String GPU_MTBF = "reliability.gpu_mtbf_hours";

  private static final List<String> RATES =
      List.of(
          JOB_MTBF,
          "--gpu-mtbf-hours",
          "--failures-per-gpu-year",
          "--failures-per-1000-node-days",
          TRACE);
  private static final List<String> STALLS = List.of("--stall-seconds", "--write-gb-per-second");

  /** The cluster model's own keys. The two about repairs don't bear on the interval. */
  private static final List<String> CLUSTER_ONLY =
      List.of(JOB_GPUS, "--repair-hours", "--repair-cost");

  private static final Map<String, String> IN_CLUSTER =
      Map.of(
          "training.gpus", "cluster.gpus",
          "training.gpus_per_node", "cluster.gpus_per_node",
          "training.price_per_gpu_hour", "alternative.price_per_gpu_hour");

  private record Key(String path, String help) {}

  private static final Map<String, Key> KEYS = keys();

  /** Adds the flags to a command. */
  static final class Declaration implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      KEYS.forEach(
          (flag, key) ->
              spec.addOption(
                  OptionSpec.builder(flag)
                      .type(String.class)
                      .paramLabel(flag.equals(TRACE) ? "FILE" : "X")
                      .description(key.help)
                      .hidden(CLUSTER_ONLY.contains(flag))
                      .build()));
      return spec;
    }
  }

  private final Map<String, String> given = new LinkedHashMap<>();

  JobFlags(CommandSpec spec) {
    for (String flag : KEYS.keySet()) {
      String formula = spec.findOption(flag).getValue();
      if (formula != null) {
        given.put(flag, formula);
      }
    }
  }

  /** Returns what flags alone are laid over: a run so long that its end doesn't matter. */
  static LoadedScenario blankScenario() {
    return new LoadedScenario(
        ScenarioText.of(
            "",
            "{model: training, training: {gpus: 1, price_per_gpu_hour: 1, compute_days: 3650}}"));
  }

  IntervalAdvisor.Origin origin() {
    return given.containsKey(PRICE)
        ? IntervalAdvisor.Origin.FLAGS
        : IntervalAdvisor.Origin.UNPRICED_FLAGS;
  }

  /** Lays the flags over a user's scenario. A rate or a stall replaces its rivals there. */
  Evaluator over(Evaluator evaluator) {
    if (given.isEmpty()) {
      return evaluator;
    }
    refuseAny(rivals());
    if (evaluator.scenario().modelName().equals("custom")) {
      throw new BadInput(given.keySet().iterator().next(), "needs a cluster or training scenario");
    }
    boolean cluster = evaluator.scenario().modelName().equals("cluster");
    Overrides overrides = evaluator.overrides();
    for (List<String> group : List.of(RATES, STALLS)) {
      for (String rival : among(group).isEmpty() ? List.<String>of() : group) {
        String path = rival.equals(TRACE) ? "reliability.trace" : path(rival);
        boolean kept = among(group).stream().anyMatch(flag -> path(flag).equals(path(rival)));
        if (!kept && !(cluster && rival.equals(TRACE))) {
          overrides = overrides.with(rival, path, "null");
        }
      }
    }
    if (cluster && given.containsKey(GPUS) && !given.containsKey(JOB_GPUS)) {
      // The flag is the job's size, so a size that the scenario gives the job must not outlast it.
      overrides = overrides.with(GPUS, path(JOB_GPUS), "null");
    }
    for (Map.Entry<String, String> flag : given.entrySet()) {
      String path = path(flag.getKey());
      path = cluster ? IN_CLUSTER.getOrDefault(path, path) : path;
      overrides = overrides.with(flag.getKey(), path, flag.getValue());
    }
    return evaluator.with(perGpu(overrides, cluster ? "reliability.job_gpus" : "training.gpus"));
  }

  /** Lays the flags over the blank scenario. */
  Evaluator alone(Evaluator evaluator) {
    List<Diagnostic> problems = rivals();
    if (among(RATES).isEmpty() && !given.containsKey("--rollback-probability-per-day")) {
      problems.add(
          problem(
              "",
              "give a scenario, or say how often the job fails: "
                  + JOB_MTBF
                  + ", or --gpus with --gpu-mtbf-hours; see gpurisk checkpoint --help"));
    }
    if (among(STALLS).isEmpty()) {
      problems.add(
          problem(
              "",
              "say how long a save stops training: --stall-seconds, or --size-gb with"
                  + " --write-gb-per-second"));
    }
    List<String> perGpu = new ArrayList<>(RATES.subList(1, RATES.size()));
    perGpu.add(PRICE);
    if (among(List.of(GPUS, JOB_GPUS)).isEmpty()) {
      among(perGpu).forEach(flag -> problems.add(problem(flag, "needs --gpus, the job's size")));
    }
    refuseAny(problems);
    Overrides overrides = evaluator.overrides();
    for (Map.Entry<String, String> entry : given.entrySet()) {
      String flag = entry.getKey();
      String path =
          flag.equals(JOB_GPUS)
              ? path(GPUS)
              : CLUSTER_ONLY.contains(flag) ? "variables." + KeyPaths.last(path(flag)) : path(flag);
      overrides = overrides.with(flag, path, entry.getValue());
    }
    if (isUnpricedWrite()) {
      overrides = overrides.with(WRITE_PRICE, path(WRITE_PRICE), "base * 0");
    }
    return evaluator.with(
        among(List.of(GPUS, JOB_GPUS)).isEmpty() ? overrides : perGpu(overrides, path(GPUS)));
  }

  /**
   * Returns the blank scenario's warnings in terms of flags, and one for each flag that is idle.
   */
  List<Diagnostic> warnings(List<Diagnostic> found) {
    List<Diagnostic> warnings = new ArrayList<>(reworded(found));
    for (String flag : among(CLUSTER_ONLY.subList(1, CLUSTER_ONLY.size()))) {
      warnings.add(problem(flag, "has no bearing on the interval"));
    }
    if (isUnpricedWrite()) {
      warnings.add(
          problem(WRITE_PRICE, "is left out: give " + PRICE + " to weigh it against time"));
    }
    return warnings;
  }

  /** Returns problems with the blank scenario, naming flags where they named keys. */
  List<Diagnostic> reworded(List<Diagnostic> problems) {
    return problems.stream()
        .map(
            found -> {
              String flag = withFlags(found.field());
              String source = found.place().source();
              boolean own = source.startsWith("--") && (given.containsKey(flag) || flag.isEmpty());
              return flag.startsWith("--") || own
                  ? problem(own ? source : flag, withFlags(found.message()))
                  : found;
            })
        .toList();
  }

  private String withFlags(String text) {
    for (Map.Entry<String, Key> key : KEYS.entrySet().stream().toList().reversed()) {
      if (!key.getKey().equals(JOB_MTBF) || given.containsKey(JOB_MTBF)) {
        text = text.replace(key.getValue().path, key.getKey());
      }
    }
    return text.replace("reliability.trace", TRACE)
        .replace(" (an override removes the other with null)", "");
  }

  /**
   * Turns a whole job's MTBF, which stands in a GPU's place so far, into a GPU's. One that is out
   * of range stays as it was typed, for the message.
   */
  private Overrides perGpu(Overrides overrides, String gpus) {
    return given.containsKey(JOB_MTBF)
        ? overrides.with(JOB_MTBF, GPU_MTBF, "if(base > 0, base * " + gpus + ", base)")
        : overrides;
  }

  private boolean isUnpricedWrite() {
    return given.containsKey(WRITE_PRICE) && !given.containsKey(PRICE);
  }

  private List<Diagnostic> rivals() {
    List<Diagnostic> problems = new ArrayList<>();
    for (List<String> group : List.of(among(RATES), among(STALLS))) {
      if (group.size() > 1) {
        problems.add(
            problem(group.getLast(), "can't be given with " + group.getFirst() + "; keep one"));
      }
    }
    return problems;
  }

  private List<String> among(List<String> flags) {
    return flags.stream().filter(given::containsKey).toList();
  }

  private static void refuseAny(List<Diagnostic> problems) {
    if (!problems.isEmpty()) {
      throw new BadInput(problems);
    }
  }

  private static Diagnostic problem(String flag, String message) {
    return new Diagnostic(Place.of(""), flag, message);
  }

  private static String path(String flag) {
    return Objects.requireNonNull(KEYS.get(flag)).path;
  }

  private static Map<String, Key> keys() {
    Map<String, Key> keys = new LinkedHashMap<>();
    for (FieldSection section : new TrainingModel().sections()) {
      for (Field field : section.fields()) {
        String path = KeyPaths.join(section.path(), field.key());
        if (!section.items()
            && (!section.path().equals("training") || IN_CLUSTER.containsKey(path))) {
          String name = path.substring(path.indexOf('.') + 1).replace('_', '-').replace('.', '-');
          String fallback = field.fallback().isEmpty() ? "" : " Default: " + field.fallback() + ".";
          keys.put("--" + name, new Key(path, field.help() + fallback));
        }
        if (path.equals(GPU_MTBF)) {
          keys.put(JOB_MTBF, new Key(path, "The same, as hours between the whole job's faults."));
        }
      }
    }
    for (String flag : CLUSTER_ONLY) {
      keys.put(flag, new Key("reliability." + flag.substring(2).replace('-', '_'), ""));
    }
    return keys;
  }
}
