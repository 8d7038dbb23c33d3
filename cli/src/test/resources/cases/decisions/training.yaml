model: training
training:
  gpus: 512
  price_per_gpu_hour: 3
  compute_days: 10
reliability:
  gpu_mtbf_hours: 10k
  restart_minutes: 30
checkpoint:
  interval_minutes: 120
  stall_seconds: 60
options:
  narrow: {}
  wide:
    training.gpus: 1024
    training.compute_days: 5

#> gpurisk compare {} --trials 10k --format json
#> compare.measure is "total_cost"
#> compare.best is "narrow"
#> gpurisk compare {} --set training.compute_days=10
#> exit 2
#> says State the work in tokens
#> gpurisk sensitivity {} --trials 20k
#> prints What matters most to the total cost is failure luck, with a part in 100%
#> gpurisk breakeven {} --vary training.price_per_gpu_hour --until 'outputs.total_cost.mean <= 400k' --trials 20k --format json
#> breakeven.holds is "below"
# The mean wall time is 120 * exp(0.0256) * (exp(0.0512 * 2.01667) - 1) / 0.0512 = 261.5 hours.
#> breakeven.value in 2.984 2.991
