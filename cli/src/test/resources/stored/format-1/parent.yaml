model: cluster
horizon_months: 12
discount_rate: 10%
cluster: {gpus: 64}
capex:
  servers:
    category: servers
    cost: choice([500k, 700k, 2M])
demand:
  utilization: choice([50%, 80%, 110%], weights=[100, 100, 1])
reliability:
  gpu_mtbf_hours: choice([20k, 50k])
checkpoint: {stall_seconds: 30}
alternative:
  price_per_gpu_hour: empirical("prices.csv")
  efficiency: 90%
