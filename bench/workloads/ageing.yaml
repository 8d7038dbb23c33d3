# Reliability that varies by month, so that nothing about goodput can be worked out once a trial.
model: cluster
horizon_months: 48
discount_rate: 7%
cluster:
  gpus: 1024
  delay_months: uniform(0, 3)
capex:
  servers:
    category: servers
    quantity: nodes
    unit_price: normal(250k, 15k)
    resale_share: uniform(0, 25%)
opex:
  staff:
    category: staff
    per_year: 1.2M
demand:
  useful_gpu_hours_per_month: lognormal(p10=400k, p90=700k) * growth(15%)
  burst_gpu_hours_per_month: 20k
power:
  gpu_watts: 700
  pue: 1.3
  idle_share: 25%
  price_per_kwh: 0.09 * each_month(lognormal(mean=1, sd=0.2))
reliability:
  failures_per_1000_node_days: uniform(2, 7) * growth(20%)
  rollback_probability_per_day: 2%
  job_gpus: 256
  restart_minutes: 15
  repair_hours: 130
checkpoint:
  interval_minutes: 60
  stall_seconds: 10
  persist_seconds: 120
alternative:
  price_per_gpu_hour: triangular(1.6, 2.2, 3.3) * growth(-10%)
  efficiency: 90%
residual:
  floor: 3M
