# Twelve independent months: the total has an sd of 100 * sqrt(12) = 346.4, and a P90 444 above
# its mean.
model: cluster
horizon_months: 12
cluster:
  gpus: 1
opex:
  noisy:
    per_month: each_month(normal(1000, 100))
capex:
  box:
    cost: normal(5000, 346.41)
demand:
  utilization: 50%

#> gpurisk sensitivity {} --trials 200k
#> prints Noisy: per month
#> prints of its variance
#> gpurisk sensitivity {} --trials 200k --set 'variables.x=each_month(normal(1000, 100))' --set opex.noisy.per_month=x --format json
#> sensitivity.output is "tco"
#> sensitivity.inputs.x.first_order in 0.47 0.53
#> sensitivity.inputs.x.high in 17428 17460
#> sensitivity.inputs.x.p90 in 1036 1038
#> gpurisk run {} --all-cases
#> exit 2
#> says has no cases
#> gpurisk compare {}
#> exit 2
#> says nothing to compare
#> gpurisk breakeven {} --vary capex.box.cost
#> exit 2
#> says give a condition
