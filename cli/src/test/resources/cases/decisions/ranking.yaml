model: custom
variables:
  x: normal(0, 1)
  offset: 0
outputs:
  cost: 10 + offset
options:
  plain: {}
  same:                                    # plain again, but for rounding
    offset: (x + 0.1) * 3 - 3 * x - 0.3
  gamble:
    offset: 1 + x

# The gamble wins when x < -1. Regret is E[max(0, -1 - x)] = 0.0833, and 1 more for the gamble.
#> gpurisk compare {} --trials 200k --format json
#> compare.best is "plain"
#> compare.within_error is ["same"]
#> compare.options.gamble.chance_best in 0.156 0.161
#> compare.options.plain.chance_best in 0.419 0.422
#> compare.options.same.chance_best in 0.419 0.422
#> compare.options.plain.regret in 0.0815 0.0851
#> compare.options.gamble.regret in 1.077 1.09
#> compare.options.gamble.chance_behind_best in 0.839 0.844
#> compare.options.gamble.error.behind_best in 0.0043 0.0045
#> gpurisk compare {} --trials 200k --maximize --format json
#> compare.best is "gamble"
#> gpurisk compare {} --trials 10k --set offset=x --format json
#> compare.options.plain.regret is 0
#> compare.options.same.regret is 0
#> compare.options.gamble.regret is 0
#> compare.options.same.chance_best in 0.333333 0.333334
#> gpurisk compare {} --trials 10k --set 'outputs.cost=10 + sin(1000 * offset)'
#> prints within sampling error
#> gpurisk compare {} --trials 10k --set 'outputs.cost=1 / (offset > -1)'
#> exit 2
#> says cost is infinite in
#> gpurisk compare {} --option plain
#> exit 2
#> says runs every option
