model: cluster
horizon_months: 36
residual: {floor: 1M}
