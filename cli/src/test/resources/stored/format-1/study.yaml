extends: parent.yaml
name: Stored in format 1
outputs:
  wild: pareto(0.7, 1) * normal(0, 1)
