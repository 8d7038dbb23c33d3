# Neither input says anything of the gain's sign, so learning it is worth nothing. A choice scored
# on the trials that made it would find about 0.02 in the first, and 0.1 in the second.
model: custom
variables:
  one: normal(0, 1)
  several: normal(0, 1) * bernoulli(1 / 2) + normal(0, 1)
  noise: normal(0, 1)
outputs:
  gain: noise * (one + several)

#> gpurisk sensitivity {} --decide --format json
#> sensitivity.inputs.one.value_of_information in 0 0.004
#> sensitivity.inputs.several.value_of_information in 0 0.03
#> sensitivity.inputs.noise.first_order in 0 0.02
#> sensitivity.inputs.noise.total_order in 0.98 1
