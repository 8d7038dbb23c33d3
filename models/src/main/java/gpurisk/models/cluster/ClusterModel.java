package gpurisk.models.cluster;

import static gpurisk.models.declare.ValueRange.ANY;
import static gpurisk.models.declare.ValueRange.NOT_NEGATIVE;
import static gpurisk.models.declare.ValueRange.POSITIVE;

import gpurisk.models.Equations;
import gpurisk.models.Model;
import gpurisk.models.TimeFields;
import gpurisk.models.checkpoint.CheckpointFields;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.LineItems;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Unit;
import gpurisk.models.declare.ValueRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of a cluster that is bought or leased, and weighed against renting. */
public final class ClusterModel implements Model {
  static final List<String> CATEGORIES =
      List.of(
          "servers",
          "networking",
          "storage",
          "facility",
          "power",
          "staff",
          "software",
          "maintenance",
          "rental",
          "insurance",
          "other");

  private static final Field PER_MONTH =
      Field.of("per_month", Unit.MONEY, ANY, "The amount each month.").monthly();
  private static final Field PER_YEAR =
      Field.of("per_year", Unit.MONEY, ANY, "A yearly amount, spread over the months.").monthly();

  private static final List<FieldSection> SECTIONS =
      List.of(
          FieldSection.of(
                  "",
                  "The span of the decision.",
                  Field.months("horizon_months", 1, 360, "How many months to count.").needed(),
                  Field.of(
                      "discount_rate",
                      Unit.SHARE,
                      ValueRange.above(-1),
                      "The yearly, effective cost of capital."))
              .needed(),
          FieldSection.of(
                  "cluster",
                  "The GPUs.",
                  Field.of("gpus", Unit.COUNT, POSITIVE, "How many GPUs.").needed(),
                  CheckpointFields.GPUS_PER_NODE,
                  Field.of(
                          "delay_months",
                          Unit.MONTHS,
                          NOT_NEGATIVE,
                          "Time until the cluster is live.")
                      .orElse("0"),
                  Field.of(
                          "speed",
                          Unit.NUMBER,
                          POSITIVE,
                          "Work in a GPU-hour, against the alternative's GPU.")
                      .monthly()
                      .orElse("1"))
              .needed(),
          LineItems.section("capex", "Things bought once. A rebate is negative.", ANY, CATEGORIES)
              .plus(
                  Field.months("month", 0, 360, "When it is paid, up to the horizon.").orElse("0"),
                  Field.share("resale_share", "The share of its cost that it sells for at the end.")
                      .orElse("0")),
          FieldSection.ofItems(
                  "opex",
                  "Running costs, paid from month 1, live or not.",
                  PER_MONTH,
                  PER_YEAR,
                  Field.category(CATEGORIES))
              .oneOf("per_month", "per_year"),
          FieldSection.ofItems(
                  "benefits",
                  "Value beyond the rent avoided, earned while live.",
                  PER_MONTH,
                  PER_YEAR)
              .oneOf("per_month", "per_year"),
          FieldSection.of(
                  "demand",
                  "The work to be done.",
                  Field.share(
                      "utilization",
                      "The share of GPU-hours that jobs ask for, before failure and checkpoint"
                          + " losses."),
                  Field.of(
                      "useful_gpu_hours_per_month",
                      Unit.GPU_HOURS,
                      NOT_NEGATIVE,
                      "Useful hours wanted. Those above capacity are rented."),
                  Field.of(
                          "burst_gpu_hours_per_month",
                          Unit.GPU_HOURS,
                          NOT_NEGATIVE,
                          "Useful hours in peaks too wide for the cluster, always rented.")
                      .orElse("0"))
              .monthly()
              .oneOf("utilization", "useful_gpu_hours_per_month")
              .needed(),
          FieldSection.of(
                  "power",
                  "Electricity.",
                  Field.of("gpu_watts", Unit.NUMBER, NOT_NEGATIVE, "One GPU's full draw.").needed(),
                  Field.of("price_per_kwh", Unit.MONEY, ANY, "The price of electricity.").needed(),
                  Field.of(
                          "host_watts_per_node",
                          Unit.NUMBER,
                          NOT_NEGATIVE,
                          "A server's draw without its GPUs.")
                      .orElse("0"),
                  Field.of(
                          "pue",
                          Unit.NUMBER,
                          ValueRange.between(1, 3),
                          "The site's power over the computers'.")
                      .orElse("1"),
                  Field.share("idle_share", "Idle draw over full draw.").orElse("1"))
              .monthly(),
          CheckpointFields.reliability()
              .plus(
                  Field.of("job_gpus", Unit.COUNT, POSITIVE, "The GPUs that one fault interrupts.")
                      .orElse("cluster.gpus"),
                  Field.of(
                          "repair_hours",
                          Unit.HOURS,
                          NOT_NEGATIVE,
                          "A node's mean time out of service.")
                      .orElse("0"),
                  Field.money("repair_cost", "The cost of one fault.").orElse("0"))
              .monthly(),
          CheckpointFields.CHECKPOINT.monthly(),
          FieldSection.of(
                  "alternative",
                  "Renting instead. Without it, only costs and hours are reported.",
                  Field.of("price_per_gpu_hour", Unit.MONEY, POSITIVE, "The rent of a GPU-hour.")
                      .needed(),
                  Field.of(
                          "efficiency",
                          Unit.SHARE,
                          ValueRange.POSITIVE_SHARE,
                          "The useful share of the hours billed there.")
                      .orElse("1"))
              .monthly()
              .needs("", "/discount_rate", "the gain over renting is discounted")
              .needs("/reliability", "efficiency", "rented GPUs fail too"),
          FieldSection.of(
              "residual",
              "What is left at the end.",
              Field.of(
                      "amount",
                      Unit.MONEY,
                      ANY,
                      "Added to the items' resale. Disposal is negative.")
                  .orElse("0"),
              Field.money("floor", "An insured minimum for the whole.")),
          FieldSection.of(
                  "contract",
                  "A lease or a commitment.",
                  Field.money("price_per_gpu_hour", "Billed on every GPU-hour, used or not.")
                      .monthly(),
                  Field.money("per_month", "The whole monthly bill.").monthly(),
                  Field.months("term_months", 1, 1200, "When the contract ends.")
                      .orElse("horizon_months"),
                  Field.of(
                          "exit_when",
                          Unit.TRUTH,
                          ANY,
                          "A test at each month's end. When it holds, notice is given.")
                      .monthly(),
                  Field.months("notice_months", 0, 1200, "Months still held after notice.")
                      .orElse("0"),
                  Field.money("exit_fee", "Paid on leaving before both the term and the horizon.")
                      .orElse("0"))
              .oneOf("price_per_gpu_hour", "per_month"),
          FieldSection.of(
                  "loan",
                  "Money borrowed in month 0 and repaid in level payments.",
                  Field.money("amount", "The sum borrowed.").needed(),
                  Field.of("rate", Unit.SHARE, NOT_NEGATIVE, "The yearly, nominal interest rate.")
                      .needed(),
                  Field.months("term_months", 1, 1200, "The number of payments.").needed(),
                  Field.money("fee", "Taken from the sum paid out.").orElse("0"))
              .needs("", "/discount_rate", "the loan's payments are discounted"),
          FieldSection.of(
              "tax",
              "Tax on the gain, with straight-line depreciation.",
              Field.share("rate", "The tax rate.").needed(),
              Field.months(
                      "depreciation_months",
                      1,
                      1200,
                      "The life over which each capex item is written off.")
                  .needed()));

  @Override
  public String name() {
    return "cluster";
  }

  @Override
  public List<FieldSection> sections() {
    return SECTIONS;
  }

  @Override
  public List<OutputSpec> outputs() {
    return Stream.of(ClusterOutput.values()).map(ClusterOutput::spec).toList();
  }

  @Override
  public List<String> conditionalNames() {
    return List.of("irr", "it_kw");
  }

  @Override
  public Optional<TimeFields> timeFields() {
    return Optional.of(
        new TimeFields("horizon_months", "cluster.delay_months", List.of("contract.exit_when")));
  }

  @Override
  public Equations equations(ModelInputs inputs) {
    return new ClusterEquations(inputs);
  }
}
