# Every feature of format 1. Files like this must open for ever, so never edit it to pass a test.
format: 1
extends: format-1-base.yaml
model: cluster
name: Format 1
description: Frozen.
currency: EUR
discount_rate: 8%
simulation: {trials: 2k, seed: 5, sampler: lhs}
variables:
  电价: lognormal(p10=0.07, p90=0.13)
  price: {value: "pert(2, 3, 4, shape=4)", source: A quote, owner: Finance, date: 2026-09-01, status: review, note: Net}
  shapes: uniform(0, 1) + triangular(0, 1, 2) + normal(0, 1) + lognormal(mean=1, sd=1) + lognormal(mu=0, sigma=1)
    + beta(2, 3, min=0, max=2) + gamma(2, 1) + weibull(2, 1) + exponential(1) + pareto(3, 1) + bernoulli(5%)
    + binomial(9, 0.5) + poisson(3) + metalog(p10=1, p50=2, p90=4, min=0) + triangular(p10=1, mode=2, p90=4)
    + choice([1, 2], weights=[1, 3]) + mixture([normal(1, 1), 2]) + empirical([1, 2]) + sum_of(3, uniform(0, 1))
  sums: min(1, 2) + max(1, 2) + clamp(5, 0, 1) + abs(-1) + sqrt(4) + exp(0) + ln(1) + sin(0) + cos(0) + ceil(pi)
    + floor(.5) + mod(7, 4) + if(not 1 > 2 and 1 <= 2 or 1 != 1, 2^3, 0) + fat_tree_links(8, 64) + fat_tree_switches(8, 64)
cluster: {gpus: 64, gpus_per_node: 8, delay_months: 1.5, speed: 1.1}
capex:
  gpu servers: {category: servers, unit_price: €25万, quantity: nodes, resale_share: 10%}
  refresh: {cost: "1,200,000", month: 12}
opex:
  space: {category: facility, per_month: it_kw * 1_40 * growth(3%) * (1 + 0 * years)}
  staff: {per_year: "by_year([100k, 1.1e5]) * by_month([0.5, 1])"}
benefits:
  sales: {per_month: 1% * previous(cumulative(month_useful_gpu_hours))}
demand:
  utilization: empirical("usage.csv", column="use") * ramp(4, start=50%)
  burst_gpu_hours_per_month: each_month(truncate(normal(1K, 500), min=0))
power: {gpu_watts: 700, host_watts_per_node: 3 600, pue: "1,3", idle_share: 30%, price_per_kwh: "电价 * walk(20%, half_life_months=12)"}
reliability: {gpu_mtbf_hours: 50k, rollback_probability_per_day: 1%, restart_minutes: 20, job_gpus: 32, repair_hours: 24, repair_cost: 1k}
checkpoint: {interval_minutes: optimal, size_gb: 700, write_gb_per_second: 10, persist_seconds: 60, write_price_per_gb: 0.01, step_seconds: 5}
alternative: {price_per_gpu_hour: price, efficiency: 90%}
residual: {amount: -5k, floor: null}
contract: {per_month: 1k, term_months: 30, exit_when: month > 20, notice_months: 2, exit_fee: 10k}
loan: {amount: 1M, rate: 7%, term_months: 24, fee: 5k}
tax: {rate: 25%, depreciation_months: 36}
correlations:
  - {between: [电价, price], rank: 0.4}
outputs:
  cheap: tco <= 0.01B
  constant: sums + at(month, 3) + total(1)
  rate: irr
cases:
  low: {variables.price: base * 0.8}
options:
  keep: {}
  cash: {loan: null}

#> gpurisk check {}
#> gpurisk run {} --option cash --case low --format json
#> outputs.constant.p50 is 72
#> outputs.capex_total.p50 is 3200000
#> outputs.residual_value.p50 is 195000
#> outputs.exit_month.p50 is 23
