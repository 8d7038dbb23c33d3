# Three rival ways to do the benchmark's work.
extends: benchmark.yaml

options:
  as_quoted: {}
  cheaper_fabric:
    capex.fabric.cost: base * 70%
    reliability.restart_minutes: 30
  liquid_cooled:
    capex.gpu_servers.unit_price: base * 103%
    power.pue: 1.1
