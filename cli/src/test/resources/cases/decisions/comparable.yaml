model: cluster
horizon_months: 36
discount_rate: 8%
variables:
  twice: 0
cluster:
  gpus: 8 * (1 + twice)
capex:
  server:
    cost: 250k * (1 + twice)
demand:
  utilization: uniform(50%, 60%) / (1 + twice)
alternative:
  price_per_gpu_hour: 3
options:
  eight: {}
  sixteen:
    twice: 1
cases:
  idle:
    demand.utilization: base / 2

# Twice the GPUs at half the utilization is the same work, though the formulas differ.
#> gpurisk compare {} --trials 10k --format json
#> compare.best is "eight"
#> compare.options.sixteen.behind_best in 249999.99 250000.01
#> gpurisk compare {} --trials 10k --all-cases
#> prints "Eight" costs least in the base, but renting does in "Idle".
#> gpurisk compare {} --set 'horizon_months=36 + twice'
#> exit 2
#> says it differs in horizon_months
#> gpurisk compare {} --set 'discount_rate=base + twice / 100'
#> exit 2
#> says it differs in discount_rate
#> gpurisk compare {} --set 'alternative.price_per_gpu_hour=3 + twice * (month == 36)'
#> exit 2
#> says it differs in the alternative
#> gpurisk compare {} --set 'tax={rate: twice / 4, depreciation_months: 36}'
#> exit 2
#> says it differs in tax.rate
#> gpurisk compare {} --set 'cluster.speed=1 + twice'
#> exit 2
#> says demand.useful_gpu_hours_per_month
#> gpurisk compare {} --set 'cluster.speed=1 + twice' --by npv --trials 10k
#> says did you mean --maximize
#> gpurisk compare {} --by payback_month --trials 10k
#> exit 2
#> says payback_month is never
#> gpurisk compare {} --maximize
#> exit 2
#> says --by npv
#> gpurisk compare {} --set alternative=null --set demand.utilization=null --set demand.useful_gpu_hours_per_month=11680 --trials 10k
#> says options.eight: gets 50% less of the work done
#> gpurisk run {} --all-cases --trials 2048 --format json
#> verdict is "conditional"
#> gpurisk run {} --all-cases --set capex.server.cost=50k --trials 2048 --format json
#> verdict is "robust"
#> gpurisk run {} --all-cases --option sixteen --trials 2048 --format json
#> verdict is "none"
#> gpurisk run {} --all-cases --case idle
#> exit 2
#> says leave out --case
