# The first trials miss the rare loss, so the option that leads in them is not the best.
model: custom
variables:
  loss: 1
outputs:
  cost: loss
options:
  insured: {}
  bare:
    loss: 1e6 * bernoulli(2e-5)

#> gpurisk compare {} --trials 8192 --format json
#> compare.best is "bare"
#> gpurisk compare {} --format json
#> compare.best is "insured"
#> compare.options.insured.behind_best is 0
#> compare.options.bare.behind_best in 8 32
