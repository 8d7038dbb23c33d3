package gpurisk.analysis.ledger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A random fleet, as a scenario and as a plain ledger that steps through the manual's rules a month
 * at a time.
 */
final class PlainFleet {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private record Item(double cost, int month, double resale) {}

  /** A test at a month's end, of that month's work or of the cash of the month before. */
  private record Rule(boolean ofCash, boolean above, double limit) {
    String formula() {
      return "'"
          + (ofCash ? "previous(month_cash, initial=0)" : "work")
          + (above ? " > " : " < ")
          + limit
          + "'";
    }

    boolean holds(double work, double lastCash) {
      return above == (ofCash ? lastCash : work) > limit;
    }
  }

  private final SplittableRandom random;
  final int horizon;
  private final boolean site;
  private final boolean sells;
  private final double[] profile;
  private final double ceiling;
  private final double loan;
  private final int loanTerm;
  private final double taxRate;
  private final int taxLife;
  private final List<Pool> pools = new ArrayList<>();

  PlainFleet(long seed) {
    random = new SplittableRandom(seed);
    horizon = random.nextInt(2, 40);
    site = random.nextInt(3) == 0;
    sells = random.nextBoolean();
    profile = random.nextBoolean() ? new double[] {1} : random.doubles(5).toArray();
    ceiling = random.nextBoolean() ? 1 : 0.7;
    loan = random.nextBoolean() ? 0 : 4e5;
    loanTerm = random.nextInt(11, 50);
    taxRate = random.nextBoolean() ? 0 : 0.25;
    taxLife = random.nextInt(11, 30);
    for (int i = random.nextInt(site ? 2 : 1, 6); i > 0; i--) {
      pools.add(new Pool(pools.size()));
    }
  }

  private final class Pool {
    final int index;
    final boolean named;
    final boolean hardware;
    final double gpus;
    final double delay;
    final double speed = random.nextDouble(0.5, 3);
    final int month;
    final int life;
    final Rule buy;
    final boolean contract;
    final int term;
    final Rule exit;
    final int notice = random.nextInt(3);
    final boolean power;
    final boolean fails;
    final double floor = random.nextInt(4) == 0 ? 9e4 : Double.NEGATIVE_INFINITY;
    final List<Item> items = new ArrayList<>();

    Pool(int index) {
      this.index = index;
      named = index > 0;
      hardware = named || !site;
      gpus = !hardware || (named && random.nextInt(10) == 0) ? 0 : 8 * random.nextInt(1, 9);
      delay = !hardware || random.nextBoolean() ? 0 : random.nextDouble(4);
      month = !named || random.nextBoolean() ? 0 : random.nextInt(horizon + 1);
      life = named && random.nextBoolean() ? random.nextInt(1, 30) : 999;
      buy = named && random.nextBoolean() ? rule() : null;
      contract = hardware && random.nextInt(3) == 0;
      term = contract && random.nextBoolean() ? random.nextInt(1, 30) : 999;
      exit = contract && random.nextInt(4) > 0 ? rule() : null;
      power = hardware && random.nextBoolean();
      fails = hardware && random.nextBoolean();
      for (int i = random.nextInt(3); i > 0; i--) {
        items.add(
            new Item(
                random.nextDouble(1e5, 9e5),
                random.nextBoolean() ? 0 : random.nextInt(Math.min(horizon, 8) + 1),
                random.nextDouble(0.5)));
      }
    }

    Rule rule() {
      boolean ofCash = random.nextBoolean();
      return new Rule(
          ofCash,
          random.nextBoolean(),
          ofCash ? random.nextDouble(-5e4, 2e5) : random.nextDouble(3e4, 9e4));
    }

    List<String> keys() {
      List<String> keys = new ArrayList<>();
      String own = "gpus: %s, delay_months: %s, speed: %s".formatted(gpus, delay, speed);
      if (hardware) {
        keys.add(
            named
                ? own + ", month: %d, life_months: %d".formatted(month, life)
                : "cluster: {" + own + "}");
      }
      if (buy != null) {
        keys.add("buy_when: " + buy.formula());
      }
      keys.add(
          IntStream.range(0, items.size())
              .mapToObj(
                  i ->
                      "i%d: {cost: %s%s, month: %d, resale_share: %s%s}"
                          .formatted(
                              i,
                              items.get(i).cost,
                              named ? " * price / 3" : "",
                              items.get(i).month,
                              items.get(i).resale,
                              named ? " * 0.97 ^ age_months" : ""))
              .collect(Collectors.joining(", ", "capex: {", "}")));
      keys.add("opex: {upkeep: {per_month: 900 + capex_paid / 1000}}");
      keys.add("residual: {amount: -2000" + (floor > 0 ? ", floor: " + floor : "") + "}");
      if (contract) {
        keys.add(
            "contract: {price_per_gpu_hour: 1.5, term_months: %d, notice_months: %d, exit_fee: 7000%s}"
                .formatted(term, notice, exit == null ? "" : ", exit_when: " + exit.formula()));
      }
      if (power) {
        keys.add("power: {gpu_watts: 700, idle_share: 30%, pue: 1.25, price_per_kwh: 0.1}");
      }
      if (fails) {
        keys.add(
            "reliability: {gpu_mtbf_hours: 2000, restart_minutes: 30, repair_hours: 24,"
                + " repair_cost: 500}");
        keys.add("checkpoint: {interval_minutes: 60, stall_seconds: 36}");
      }
      return keys;
    }

    double goodput() {
      double rate = Math.max(gpus, 1) / 2000;
      return fails ? rate / (Math.exp(rate * 0.5) * Math.expm1(rate * 1.01)) : 1;
    }

    double availability() {
      return fails ? 1 / (1 + 8 * 24.0 / 2000) : 1;
    }
  }

  String yaml() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "model: cluster",
                "horizon_months: " + horizon,
                "discount_rate: 10%",
                "variables: {work: 'each_month(uniform(20k, 100k))', price: 3 * walk(50%)}",
                "demand: {useful_gpu_hours_per_month: work, burst_gpu_hours_per_month: 500"
                    + (profile.length > 1 ? ", profile: " + Arrays.toString(profile) : "")
                    + (ceiling < 1 ? ", load_ceiling: " + ceiling : "")
                    + "}",
                sells
                    ? "revenue: {price_per_gpu_hour: price}"
                    : "alternative: {price_per_gpu_hour: price, efficiency: 80%}",
                "benefits: {extra: {per_month: 4000}}",
                "outputs: {peak: peak_funding, to_owners: 'total(month_equity_cash * month) -"
                    + " equity_upfront', owed: total(month_loan_balance)}"));
    if (loan > 0) {
      lines.add(
          "loan: {amount: %s, rate: 12%%, fee: 3000, term_months: %d}".formatted(loan, loanTerm));
    }
    if (taxRate > 0) {
      lines.add("tax: {rate: %s, depreciation_months: %d}".formatted(taxRate, taxLife));
    }
    lines.addAll(pools.getFirst().keys());
    lines.add(
        pools.stream()
            .skip(1)
            .map(pool -> "p" + pool.index + ": {" + String.join(", ", pool.keys()) + "}")
            .collect(Collectors.joining(", ", "pools: {", "}")));
    return String.join("\n", lines);
  }

  /** What has happened to one pool in one trial. */
  private final class State {
    final Pool pool;
    final double[] paid;
    double ordered;
    double noticeEnds = NEVER;
    double book;
    double live;

    State(Pool pool) {
      this.pool = pool;
      paid = new double[pool.items.size()];
      ordered = pool.buy == null && (pool.gpus > 0 || !pool.named) ? pool.month : NEVER;
    }

    double latest() {
      return Math.min(horizon, ordered + Math.min(pool.life, pool.term));
    }

    double end() {
      return Math.min(latest(), noticeEnds);
    }

    boolean held(int m) {
      return m > ordered && m <= end();
    }

    double capacity() {
      return pool.gpus * 730 * pool.goodput() * pool.speed * pool.availability() * live;
    }

    void decide(int m, double work, double lastCash) {
      if (pool.buy != null
          && ordered == NEVER
          && pool.gpus > 0
          && m >= Math.max(1, pool.month)
          && m < horizon
          && pool.buy.holds(work, lastCash)) {
        ordered = m;
      }
      if (pool.exit != null && held(m) && noticeEnds == NEVER && pool.exit.holds(work, lastCash)) {
        noticeEnds = m + pool.notice;
      }
      live = held(m) ? Math.clamp(m - ordered - pool.delay, 0, 1) : 0;
    }

    double buy(int m, double price) {
      double capex = 0;
      for (int i = 0; i < paid.length; i++) {
        if (m == ordered + pool.items.get(i).month && m <= end()) {
          paid[i] = pool.items.get(i).cost * (pool.named ? price / 3 : 1);
          capex += paid[i];
        }
      }
      book += capex;
      return capex;
    }

    double run(int m, double share) {
      double load = pool.availability() * share;
      return !held(m)
          ? 0
          : 900
              + Arrays.stream(paid).sum() / 1000
              + (pool.power ? pool.gpus * 0.7 * 730 * live * (0.3 + 0.7 * load) * 1.25 * 0.1 : 0)
              + (pool.fails ? pool.gpus * 730 * live * load / 2000 * 500 : 0)
              + (pool.contract
                  ? pool.gpus * 730 * live * 1.5 + (m == end() && m < latest() ? 7000 : 0)
                  : 0);
    }

    double depreciate(int m) {
      double amount = 0;
      for (int i = 0; i < paid.length; i++) {
        double age = m - ordered - pool.items.get(i).month;
        amount += held(m) && age >= 1 && age <= taxLife ? paid[i] / taxLife : 0;
      }
      book -= amount;
      return amount;
    }

    double resale(int m) {
      return Math.max(
          pool.floor,
          -2000
              + IntStream.range(0, paid.length)
                  .mapToDouble(
                      i ->
                          paid[i]
                              * pool.items.get(i).resale
                              * (pool.named ? Math.pow(0.97, m - ordered) : 1))
                  .sum());
    }
  }

  /** Returns the outputs of the trial with this work and price in each month from 1. */
  Map<String, Double> play(double[] work, double[] price) {
    Map<String, Double> out = new TreeMap<>();
    BiConsumer<String, Double> add = (name, amount) -> out.merge(name, amount, Double::sum);
    List<State> states = pools.stream().map(State::new).toList();
    double upFront = states.stream().mapToDouble(state -> state.buy(0, price[1])).sum();
    double equity = (loan > 0 ? loan - 3000 : 0) - upFront;
    out.putAll(
        Map.of(
            "tco",
            upFront,
            "npv",
            -upFront,
            "net_npv",
            equity,
            "to_owners",
            equity,
            "peak",
            Math.max(-equity, 0)));
    double payment = loan * 0.01 / (1 - Math.pow(1.01, -loanTerm));
    double owed = loan;
    double cash = 0;
    for (int m = 1; m <= horizon; m++) {
      for (State state : states) {
        state.decide(m, work[m], cash);
      }
      double live =
          states.stream()
              .filter(state -> state.pool.hardware)
              .mapToDouble(state -> state.live)
              .max()
              .orElseThrow();
      double capacity = states.stream().mapToDouble(State::capacity).sum();
      double useful = 0;
      for (double level : profile) {
        useful +=
            live == 0
                ? 0
                : live
                    * Math.min(
                        work[m] * level / Arrays.stream(profile).average().orElseThrow(),
                        ceiling * capacity / live)
                    / profile.length;
      }
      double worth = sells ? price[m] : price[m] / 0.8;
      double benefit = useful * worth + 4000 * live;
      double capex = 0;
      double cost = 0;
      double resale = 0;
      double deducted = 0;
      for (State state : states) {
        capex += state.buy(m, price[m]);
        cost += state.run(m, live == 0 ? 0 : useful / capacity);
        deducted += state.depreciate(m);
        if (state.ordered <= m && m == state.end()) {
          resale += state.resale(m);
          deducted += state.book;
        }
      }
      State first = states.getFirst();
      double interest = first.held(m) && m <= loanTerm ? owed * 0.01 : 0;
      double service =
          !first.held(m) || m > loanTerm ? 0 : m == first.end() ? owed + interest : payment;
      owed += interest - service;
      cash = benefit - cost - capex;
      double left =
          cash + resale - service - taxRate * (benefit - cost - interest - deducted + resale);
      equity += left;
      double factor = Math.pow(1.1, -m / 12.0);
      add.accept("tco", capex + cost - resale);
      add.accept("residual_value", resale);
      add.accept("useful_gpu_hours", useful);
      add.accept(sells ? "revenue.lost" : "burst_cost", (work[m] + 500 - useful) * worth);
      add.accept("npv", (cash + resale) * factor);
      add.accept("net_npv", left * factor);
      add.accept("to_owners", left * m);
      add.accept("owed", owed);
      out.merge("peak", -equity, Math::max);
    }
    states.stream()
        .skip(1)
        .forEach(state -> out.put("pools.p" + state.pool.index + ".ordered_month", state.ordered));
    if (loan == 0 && taxRate == 0) {
      out.remove("net_npv");
    }
    return out;
  }
}
