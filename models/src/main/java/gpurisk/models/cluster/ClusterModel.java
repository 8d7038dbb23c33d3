package gpurisk.models.cluster;

import static gpurisk.models.declare.ValueRange.NOT_NEGATIVE;
import static gpurisk.models.declare.ValueRange.POSITIVE;

import gpurisk.models.Equations;
import gpurisk.models.Model;
import gpurisk.models.TimeFields;
import gpurisk.models.declare.Field;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.OutputSpec;
import gpurisk.models.declare.Unit;
import gpurisk.models.declare.ValueRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The keys of GPUs that are bought or leased, and whose hours are sold or weighed against renting.
 */
public final class ClusterModel implements Model {
  private static final String IN_HOURS = "useful_gpu_hours_per_month";
  private static final String NO_PEAKS =
      "a utilization has no peaks to miss; give the hours in its place";

  private static final List<FieldSection> TOP_LEVEL =
      List.of(
          FieldSection.of(
                  "",
                  "The span of the decision.",
                  TimeFields.HORIZON.needed(),
                  Field.of(
                      "discount_rate",
                      Unit.SHARE,
                      ValueRange.above(-1),
                      "The yearly, effective cost of capital."))
              .needed()
              .atMostOneOf("alternative", "revenue")
              .needs(
                  "pools",
                  "demand.useful_gpu_hours_per_month",
                  "a utilization is a share of one cluster, and pools share the work; give the"
                      + " hours in its place"),
          PoolFields.CLUSTER,
          PoolFields.CAPEX,
          PoolFields.OPEX,
          FieldSection.ofItems(
                  "benefits",
                  "Value beyond the rent avoided or the revenue, earned while live.",
                  PoolFields.PER_MONTH,
                  PoolFields.PER_YEAR)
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
                      .orElse("0"),
                  Field.of(
                      "hourly_spread",
                      Unit.SHARE,
                      NOT_NEGATIVE,
                      "The standard deviation of an hour's demand over the month's mean, as a"
                          + " lognormal."),
                  Field.of(
                          "load_ceiling",
                          Unit.SHARE,
                          ValueRange.POSITIVE_SHARE,
                          "The most of the capacity that may be used, as a latency target"
                              + " requires.")
                      .orElse("1"))
              .monthly()
              .plus(
                  Field.of(
                          "profile",
                          Unit.NUMBER,
                          NOT_NEGATIVE,
                          "Equally likely levels of an hour's demand, in any unit.")
                      .as(Field.Kind.LEVELS))
              .atMostOneOf("profile", "hourly_spread")
              .needs("profile", IN_HOURS, NO_PEAKS)
              .needs("hourly_spread", IN_HOURS, NO_PEAKS)
              .needs("load_ceiling", IN_HOURS, NO_PEAKS)
              .oneOf("utilization", "useful_gpu_hours_per_month")
              .needed(),
          PoolFields.POWER,
          PoolFields.RELIABILITY,
          PoolFields.CHECKPOINT,
          FieldSection.of(
                  "alternative",
                  "Renting instead. Without it or a revenue, only costs and hours are reported.",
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
                  "revenue",
                  "Selling the hours, in place of an alternative.",
                  Field.of(
                          "price_per_gpu_hour",
                          Unit.MONEY,
                          POSITIVE,
                          "The price of a useful GPU-hour.")
                      .needed())
              .monthly()
              .needs("", "/discount_rate", "the profit is discounted"),
          PoolFields.RESIDUAL,
          PoolFields.CONTRACT,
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

  private static final List<FieldSection> SECTIONS =
      Stream.concat(TOP_LEVEL.stream(), PoolFields.named()).toList();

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
    return List.of(
        "irr",
        "it_kw",
        "month_benefit",
        "month_cash",
        "month_tax",
        "month_equity_cash",
        "peak_funding",
        "equity_irr");
  }

  @Override
  public List<String> laterKeys() {
    return List.of("pools", "revenue");
  }

  @Override
  public Optional<TimeFields> timeFields() {
    return Optional.of(
        new TimeFields(TimeFields.HORIZON.key(), Optional.of("cluster.delay_months")));
  }

  @Override
  public Equations equations(ModelInputs inputs) {
    return new ClusterEquations(inputs);
  }
}
