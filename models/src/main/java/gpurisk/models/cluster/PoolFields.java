package gpurisk.models.cluster;

import static gpurisk.models.declare.ValueRange.ANY;
import static gpurisk.models.declare.ValueRange.NOT_NEGATIVE;
import static gpurisk.models.declare.ValueRange.POSITIVE;

import gpurisk.models.checkpoint.CheckpointFields;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.LineItems;
import gpurisk.models.declare.Unit;
import gpurisk.models.declare.ValueRange;
import gpurisk.problems.Limits;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a pool. The first pool has them at the top level, and each other under its name. */
final class PoolFields {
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

  static final Field PER_MONTH =
      Field.of("per_month", Unit.MONEY, ANY, "The amount each month.").monthly();
  static final Field PER_YEAR =
      Field.of("per_year", Unit.MONEY, ANY, "A yearly amount, spread over the months.").monthly();

  private static final Field DELAY =
      Field.of("delay_months", Unit.MONTHS, NOT_NEGATIVE, "Time from the order until it is live.")
          .orElse("0");
  private static final Field SPEED =
      Field.of("speed", Unit.NUMBER, POSITIVE, "Work in a GPU-hour, against the alternative's GPU.")
          .monthly()
          .orElse("1");

  static final FieldSection CLUSTER =
      FieldSection.of(
              "cluster",
              "The GPUs of the first pool.",
              Field.of("gpus", Unit.COUNT, POSITIVE, "How many GPUs.").needed(),
              CheckpointFields.GPUS_PER_NODE,
              DELAY,
              SPEED)
          .with(new FieldSection.RequiredWithout("pools"));

  static final FieldSection POOLS =
      FieldSection.ofItems(
              "pools",
              "More GPUs, each pool with its own order, life and costs.",
              Field.of(
                      "gpus",
                      Unit.COUNT,
                      NOT_NEGATIVE,
                      "How many GPUs. With 0 it is never ordered.")
                  .needed(),
              CheckpointFields.GPUS_PER_NODE,
              DELAY,
              SPEED,
              Field.months("month", 0, 360, "When it is ordered, or when its rule is first tested.")
                  .orElse("0"),
              Field.of(
                      "buy_when",
                      Unit.TRUTH,
                      ANY,
                      "A test at each month's end. When it first holds, the pool is ordered.")
                  .monthly(),
              Field.months("life_months", 1, 1200, "How long it is held after the order.")
                  .orElse("horizon_months"))
          .with(new FieldSection.Limit(Limits.POOLS));

  static final FieldSection CAPEX =
      LineItems.section("capex", "Things bought once. A rebate is negative.", ANY, CATEGORIES)
          .plus(
              Field.months("month", 0, 360, "When it is paid, up to the horizon.").orElse("0"),
              Field.share("resale_share", "The share of its cost that it sells for at the end.")
                  .orElse("0"));

  static final FieldSection OPEX =
      FieldSection.ofItems(
              "opex",
              "Running costs, paid from month 1, live or not.",
              PER_MONTH,
              PER_YEAR,
              Field.category(CATEGORIES))
          .oneOf("per_month", "per_year");

  static final FieldSection POWER =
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
          .monthly();

  static final FieldSection RELIABILITY =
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
          .monthly();

  static final FieldSection CHECKPOINT = CheckpointFields.CHECKPOINT.monthly();

  static final FieldSection RESIDUAL =
      FieldSection.of(
          "residual",
          "What is left at the end.",
          Field.of("amount", Unit.MONEY, ANY, "Added to the items' resale. Disposal is negative.")
              .orElse("0"),
          Field.money("floor", "An insured minimum for the whole."));

  static final FieldSection CONTRACT =
      FieldSection.of(
              "contract",
              "A lease or a commitment.",
              Field.money("price_per_gpu_hour", "Billed on every GPU-hour, used or not.").monthly(),
              Field.money("per_month", "The whole monthly bill.").monthly(),
              Field.months("term_months", 1, 1200, "When the contract ends.")
                  .orElse("horizon_months"),
              Field.of(
                      "exit_when",
                      Unit.TRUTH,
                      ANY,
                      "A test at each month's end. When it holds, notice is given.")
                  .monthly(),
              Field.months("notice_months", 0, 1200, "Months still held after notice.").orElse("0"),
              Field.money("exit_fee", "Paid on leaving before both the term and the horizon.")
                  .monthly()
                  .orElse("0"))
          .oneOf("price_per_gpu_hour", "per_month");

  /** The sections that each pool has for itself. */
  static final List<FieldSection> OWN =
      List.of(
          CAPEX.plus(
              Stream.of("cost", "unit_price", "resale_share")
                  .map(key -> CAPEX.field(key).orElseThrow().monthly())
                  .toArray(Field[]::new)),
          OPEX,
          POWER,
          RELIABILITY.plus(
              RELIABILITY.field("job_gpus").orElseThrow().orElse("max(pools.NAME.gpus, 1)")),
          CHECKPOINT,
          RESIDUAL,
          CONTRACT);

  private PoolFields() {}

  /** Returns {@code pools}, and the sections within each of them. */
  static Stream<FieldSection> named() {
    return Stream.concat(Stream.of(POOLS), OWN.stream().map(section -> section.inEach(POOLS)));
  }
}
