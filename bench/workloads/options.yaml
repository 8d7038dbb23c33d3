# Three rival ways to do the benchmark's work. Its demand is a share of capacity, so none may
# change the speed, the failures or the delay, which moves the ramp.
extends: benchmark.yaml

options:
  as_quoted: {}
  cheaper_fabric:
    capex.fabric.cost: base * 70%
    opex.engineers.per_year: base * 110%
  liquid_cooled:
    capex.gpu_servers.unit_price: base * 103%
    power.pue: 1.1
