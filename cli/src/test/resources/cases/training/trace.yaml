model: training
training:
  gpus: 1600
  price_per_gpu_hour: 3.10
  compute_days: 30
checkpoint:
  interval_minutes: 1
  stall_seconds: 0
  size_gb: 700
  write_price_per_gb: 0.02
reliability:
  trace:
    nodes: 400
    days: 349

# Half the fleet for 30 days meets 25.1 of the 584 faults; those at one instant interrupt the job once.
#> gpurisk run {} --set reliability.trace.file={data}/infinitehbd-faults.json --trials 20k --format json
#> outputs.failures.mean in 22 25.6
#> outputs.failures.sd in 8 20
