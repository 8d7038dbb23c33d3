# In binary, 1.1 * 100 is a little above 110, and 0.29 * 100 a little below 29.
model: cluster
horizon_months: 1.1 * 100
cluster:
  gpus: 400 * 1.1
demand:
  utilization: 50%
outputs:
  servers: nodes
  up: ceil(1.1 * 100)
  down: floor(0.29 * 100)
  just_over: ceil(110.000001)
  large: floor(1e15) - 1e15
  drawn: ceil(1.1 * choice([50, 100]))
  added: sum_of(1.1 * 100, uniform(1, 1.001))
  last: at(previous(month, 0.07 * 100), 1.1 * 100)

#> gpurisk run {} --trials 2048 --seed 1 --format json
#> outputs.servers.mean is 55
#> outputs.up.mean is 110
#> outputs.down.mean is 29
#> outputs.just_over.mean is 111
#> outputs.large.mean is 0
#> outputs.drawn.min is 55
#> outputs.drawn.max is 110
#> outputs.added.mean in 110 110.11
#> outputs.last.mean is 103
#> gpurisk check {} --set horizon_months=110.001
#> exit 2
#> gpurisk check {} --set 'outputs.up=7 % 2'
#> exit 2
#> says mod(a, b)
#> gpurisk check {} --set 'outputs.up=nodes % 2'
#> exit 2
#> says mod(a, b)
