package gpurisk.models.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gpurisk.engine.graph.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares random clusters with the manual's equations, worked through month by month. */
class ClusterEquationsTest {
  static IntStream seeds() {
    return IntStream.range(0, 60);
  }

  private final Map<String, Double> given = new TreeMap<>();

  /** Odd seeds make every input a draw too narrow to matter, so that nothing is folded away. */
  @ParameterizedTest
  @MethodSource("seeds")
  void agreesWithAPlainLoop(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int horizon = random.nextInt(1, 73);
    int refresh = random.nextInt(horizon + 1);
    GivenInputs inputs = new GivenInputs(horizon);
    inputs.put("capex.refresh.month", refresh);
    String demand =
        random.nextBoolean()
            ? "demand.utilization .2 .99"
            : "demand.useful_gpu_hours_per_month 1e5 6e5";
    for (String input :
        (demand
                + """
                ,discount_rate -.05 .2,trend -.2 0,cluster.gpus 300 900,cluster.gpus_per_node 4 8,cluster.delay_months 0 5,\
                cluster.speed .5 2,capex.server.unit_price 1e4 1e5,capex.server.quantity 50 90,capex.server.resale_share 0 .3,\
                capex.refresh.cost -1e5 4e6,opex.staff.per_year 0 1e6,benefits.sales.per_month 0 1e5,\
                demand.burst_gpu_hours_per_month 0 1e4,power.gpu_watts 300 1000,power.price_per_kwh -.01 .2,\
                power.host_watts_per_node 0 4000,power.pue 1 2,power.idle_share 0 1,reliability.gpu_mtbf_hours 3e3 9e4,\
                reliability.rollback_probability_per_day 0 .3,reliability.restart_minutes 0 60,reliability.job_gpus 8 300,\
                reliability.repair_hours 0 200,reliability.repair_cost 0 3000,checkpoint.interval_minutes 1 60,\
                checkpoint.size_gb 100 2000,checkpoint.write_gb_per_second 5 50,checkpoint.persist_seconds 0 900,\
                checkpoint.write_price_per_gb 0 .05,alternative.price_per_gpu_hour 1 4,alternative.efficiency .7 1,\
                residual.amount -1e5 1e5,residual.floor 0 1e6\
                """)
            .split(",", -1)) {
      List<String> words = List.of(input.split(" "));
      String path = words.getFirst();
      double value =
          random.nextDouble(Double.parseDouble(words.get(1)), Double.parseDouble(words.get(2)));
      given.put(path, value);
      boolean trends =
          List.of(
                  "alternative.price_per_gpu_hour",
                  "reliability.gpu_mtbf_hours",
                  "opex.staff.per_year")
              .contains(path);
      Expr field = inputs.one(path, seed % 2 == 1).times(value);
      inputs.put(path, trends ? field.times(inputs.months().growth(inputs.get("trend"))) : field);
    }
    Map<String, double[]> outputs = inputs.outputs();
    expected(horizon, refresh)
        .forEach(
            (name, value) ->
                assertThat(outputs.get(name))
                    .as(name)
                    .containsExactly(
                        new double[] {value, value},
                        within(1e-8 * Math.min(Math.abs(value), 1e12) + 1e-9)));
  }

  private Map<String, Double> expected(int horizon, int refresh) {
    Map<String, Double> sums = new HashMap<>();
    double servers = get("capex.server.unit_price") * get("capex.server.quantity");
    double capex = servers + get("capex.refresh.cost");
    double position = refresh == 0 ? -capex : -servers;
    double npv = position;
    double benefits = 0;
    double renting = 0;
    int behind = 0;
    for (int m = 1; m <= horizon; m++) {
      Month month = month(m, sums);
      double cash = month.benefit() - month.cost() - (m == refresh ? get("capex.refresh.cost") : 0);
      position += cash;
      behind = position < 0 ? m : behind;
      npv += cash * discount(m);
      renting += month.renting() * discount(m);
      benefits += month.benefit();
    }
    double residual =
        Math.max(
            get("residual.floor"),
            get("residual.amount") + servers * get("capex.server.resale_share"));
    double tco = capex + sums.get("opex_total") - residual;
    npv += residual * discount(horizon);
    sums.putAll(
        Map.of(
            "tco",
            tco,
            "capex_total",
            capex,
            "residual_value",
            residual,
            "npv",
            npv,
            "present_cost",
            renting - npv,
            "monthly_benefit",
            (benefits - tco) / horizon,
            "goodput",
            sums.get("goodput") / horizon,
            "cost_per_useful_gpu_hour",
            sums.get("useful_gpu_hours") == 0
                ? Double.POSITIVE_INFINITY
                : tco / sums.get("useful_gpu_hours"),
            "payback_month",
            behind == horizon ? Double.POSITIVE_INFINITY : behind + 1));
    return sums;
  }

  private record Month(double benefit, double cost, double renting) {}

  private Month month(int m, Map<String, Double> sums) {
    double growth = Math.pow(1 + get("trend"), (m - 1) / 12.0);
    double gpus = get("cluster.gpus");
    double gpuRate = 1 / (get("reliability.gpu_mtbf_hours") * growth);
    double rate =
        get("reliability.job_gpus") * gpuRate
            - Math.log(1 - get("reliability.rollback_probability_per_day")) / 24;
    double persist = get("checkpoint.persist_seconds") / 3600;
    double interval = Math.max(get("checkpoint.interval_minutes") / 60, persist);
    double stall = get("checkpoint.size_gb") / get("checkpoint.write_gb_per_second") / 3600;
    double cycle =
        Math.exp(rate * (get("reliability.restart_minutes") / 60 + persist))
            * Math.expm1(rate * (interval + stall))
            / rate;
    double live = Math.clamp(m - get("cluster.delay_months"), 0, 1);
    double full = gpus * 730 * interval / cycle * get("cluster.speed");
    double wanted =
        given.containsKey("demand.utilization")
            ? get("demand.utilization")
            : get("demand.useful_gpu_hours_per_month") / full;
    double load =
        Math.min(
            wanted,
            1 / (1 + get("cluster.gpus_per_node") * gpuRate * get("reliability.repair_hours")));
    double busy = gpus * 730 * live * load;
    double useful = full * live * load;
    double kilowatts =
        gpus
            * (get("power.gpu_watts")
                + get("power.host_watts_per_node") / get("cluster.gpus_per_node"))
            / 1000;
    double kwh =
        kilowatts
            * 730
            * live
            * (get("power.idle_share") + (1 - get("power.idle_share")) * load)
            * get("power.pue");
    double cost =
        kwh * get("power.price_per_kwh")
            + busy * gpuRate * get("reliability.repair_cost")
            + get("opex.staff.per_year") * growth / 12
            + busy
                / get("reliability.job_gpus")
                / cycle
                * get("checkpoint.size_gb")
                * get("checkpoint.write_price_per_gb");
    double rent = get("alternative.price_per_gpu_hour") * growth / get("alternative.efficiency");
    double demanded = full * wanted + get("demand.burst_gpu_hours_per_month");
    Map.of(
            "opex_total",
            cost,
            "useful_gpu_hours",
            useful,
            "energy_kwh",
            kwh,
            "goodput",
            interval / cycle,
            "burst_cost",
            (demanded - useful) * rent)
        .forEach((name, value) -> sums.merge(name, value, Double::sum));
    return new Month(useful * rent + live * get("benefits.sales.per_month"), cost, demanded * rent);
  }

  private double discount(int month) {
    return Math.pow(1 + get("discount_rate"), -month / 12.0);
  }

  private double get(String path) {
    return given.get(path);
  }
}
