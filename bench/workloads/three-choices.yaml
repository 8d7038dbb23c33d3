# A fleet with three things to choose, for optimize against a sweep. Its numbers are illustrative.
model: cluster
horizon_months: 48
discount_rate: 10%

variables:
  owned: 64
  added: 32
  trigger: 75k
  work: lognormal(p10=35k, p90=70k) * growth(normal(20%, 15%))

cluster: {gpus: owned}
capex: {servers: {cost: owned * 40k}}

pools:
  second:
    gpus: added
    month: 6
    buy_when: work > trigger and month <= 30
    delay_months: 3
    capex:
      servers:
        cost: added * 36k * growth(-10%)
        resale_share: 0.7 ^ (age_months / 12)

demand:
  useful_gpu_hours_per_month: work
  profile: [2, 3, 4, 5]

alternative:
  price_per_gpu_hour: lognormal(p10=2.40, p90=3.80)
