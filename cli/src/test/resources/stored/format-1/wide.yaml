model: custom
outputs:
  ordinary: normal(0, 1)
  wide: lognormal(p5=5, p95=50M)
