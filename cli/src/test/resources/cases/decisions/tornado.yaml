# Each expected value is a closed form; 1.28155 is the normal P90.
model: custom
variables:
  a: normal(0, 1)
  b: normal(0, 1)
  falling: 1 / uniform(1, 2)
  folded: abs(normal(0, 1))
  two: normal(0, 3) + normal(0, 4)
  unused: uniform(0, 1)
correlations:
  - between: [a, b]
    rank: 0.48258374                       # the scores' correlation is 0.5
outputs:
  pair: a + 2 * b
  partner: b
  fall: falling
  fold: folded
  sum: 1 + two + 5 * a
  fixed: 3
  never: 1 / (unused > 0.1)
  likely: a < 1

#> gpurisk sensitivity {} --output pair --trials 200k --format json
#> sensitivity.inputs.a.high in 2.52 2.61
#> sensitivity.inputs.b.low in -3.23 -3.18
#> sensitivity.inputs.a.first_order in 0.999999 1
#> sensitivity.inputs.a.group is ["a", "b"]
#> sensitivity.inputs.unused.total_order is 0
#> gpurisk sensitivity {} --output partner --decide --trials 200k --format json
#> sensitivity.inputs.a.high in 0.62 0.66
#> sensitivity.inputs.a.value_of_information in 0.194 0.205
#> sensitivity.inputs.b.value_of_information in 0.394 0.404
#> gpurisk sensitivity {} --output pair --set a=0 --trials 50k --format json
#> sensitivity.inputs.b.high in 2.5631 2.5632
#> gpurisk sensitivity {} --output fall --trials 10k --format json
#> sensitivity.inputs.falling.low in 0.526315 0.526317
#> sensitivity.inputs.falling.high in 0.909090 0.909092
#> gpurisk sensitivity {} --output fold --trials 10k --format json
#> sensitivity.inputs.folded.low in 0.123 0.128
#> sensitivity.inputs.folded.high in 1.635 1.655
#> gpurisk sensitivity {} --output sum --decide --format json
#> sensitivity.inputs.two.high in 7.25 7.56
#> sensitivity.inputs.two.total_order in 0.485 0.515
#> sensitivity.inputs.two.value_of_information in 1.50 1.57
#> sensitivity.inputs.a.value_of_information in 1.52 1.55
#> gpurisk sensitivity {} --output fixed --trials 10k
#> prints No input can be ranked: fixed is 3
#> gpurisk sensitivity {} --output never --trials 10k
#> exit 2
#> says never is infinite in
#> says --set 'outputs.within=never <= LIMIT'
#> gpurisk sensitivity {} --output likely --decide --trials 10k
#> exit 2
#> says is a comparison
#> gpurisk sensitivity {} --output pairs
#> exit 2
#> says did you mean pair
#> gpurisk sensitivity {}
#> exit 2
#> says choose one with --output
