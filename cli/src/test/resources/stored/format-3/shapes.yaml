model: custom
outputs:
  wait: gamma(uniform(2, 5), 1) + pert(0, uniform(1, 3), 5)
