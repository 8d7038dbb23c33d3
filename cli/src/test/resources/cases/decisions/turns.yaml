# A month saves 17,520 * use, and 36 months are worth 32.04 of one at 8%.
model: cluster
horizon_months: life
discount_rate: 8%
variables:
  use: 55%
  life: 36
  x: 1
cluster:
  gpus: 8
capex:
  server:
    cost: 250k
demand:
  utilization: use
alternative:
  price_per_gpu_hour: 3
outputs:
  window: (x - 2.3) * (x - 2.4)
  noisy: x * 1

#> gpurisk breakeven {} --vary use --format json
#> breakeven.value in 0.445315 0.445317
#> breakeven.holds is "above"
#> breakeven.between is [0, 1]
#> gpurisk breakeven {} --vary capex.server.cost --format json
#> breakeven.value in 308769 308770
#> breakeven.holds is "below"
#> gpurisk breakeven {} --vary residual.amount --format json
#> breakeven.value in -74033 -74032
#> gpurisk breakeven {} --vary life --until 'payback.probability >= 50%' --format json
#> breakeven.value is 26
#> gpurisk breakeven {} --vary horizon_months --until 'payback.probability >= 50%'
#> prints 26 months. The scenario has 36 months.
#> gpurisk breakeven {} --vary use --until 'outputs.payback_month.p50 <= 20' --format json
#> breakeven.value in 0.713470 0.713471
#> gpurisk breakeven {} --vary x --until 'outputs.window.mean <= 0' --format json
#> breakeven.value in 2.299999 2.300001
#> breakeven.crossings.1.value in 2.399999 2.400001
#> gpurisk breakeven {} --vary x --until 'outputs.noisy.p97_5 >= 100' --set 'variables.z=normal(0, 1)' --set 'outputs.noisy=x + z' --trials 200k --format json
#> breakeven.value in 98.01 98.07
#> gpurisk breakeven {} --vary use --until 'payback.probability >= 80%' --set 'capex.server.cost=uniform(200k, 300k)' --trials 200k --format json
#> breakeven.value in 0.4435 0.4444
#> breakeven.error in 0.0002 0.0004
#> gpurisk breakeven {} --vary use --between 10%,30% --format json
#> breakeven.value is null
#> breakeven.holds is "nowhere"
#> gpurisk breakeven {} --vary cluster.gpus_per_node
#> prints everywhere
#> gpurisk breakeven {} --vary demand.utilisation
#> exit 2
#> says did you mean
#> gpurisk breakeven {} --vary outputs.window
#> exit 2
#> says not a numeric input
#> gpurisk breakeven {} --vary demand.utilization --between 40,90
#> exit 2
#> says write a share as
#> gpurisk breakeven {} --vary use --between 0.9,0.4
#> exit 2
#> says the lower first
#> gpurisk breakeven {} --vary use --until 'outputs.nvp.mean >= 0'
#> exit 2
#> says did you mean
