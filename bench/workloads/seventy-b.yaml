# A month's training run, played out failure by failure.
model: training
training:
  gpus: 2048
  price_per_gpu_hour: triangular(2.90, 3.10, 3.50)
  compute_days: pert(27, 30, 36)
reliability:
  gpu_mtbf_hours: lognormal(p10=25k, p90=80k)
  rollback_probability_per_day: uniform(2%, 3%)
  restart_minutes: 20
checkpoint:
  interval_minutes: 120
  size_gb: 700
  write_gb_per_second: uniform(10, 50)
  write_price_per_gb: 0.02
costs:
  hot_storage:
    category: storage
    cost: 50k * 0.10 * (wall_days / 30 + 1)
  data_passes:
    category: data
    quantity: choice([3, 4, 5])
    unit_price: 20k
