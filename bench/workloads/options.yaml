# Three rival ways to do the benchmark's work. Its demand is a share of capacity, so none may
# change the speed or the failures.
extends: benchmark.yaml

options:
  as_quoted: {}
  cheaper_fabric:
    capex.fabric.cost: base * 70%
    cluster.delay_months: base + 1
  liquid_cooled:
    capex.gpu_servers.unit_price: base * 103%
    power.pue: 1.1
