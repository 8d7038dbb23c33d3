model: cluster
horizon_months: 36
discount_rate: 8%
simulation: {trials: 2048, seed: 1}
variables:
  hours: uniform(3000, 5000)
cluster:
  gpus: 8
capex:
  server: {cost: 250k, resale_share: 20%}
power: {gpu_watts: 700, price_per_kwh: 0.12}
demand:
  useful_gpu_hours_per_month: hours
alternative:
  price_per_gpu_hour: 3
options:
  buy: {}
  borrow:
    loan: {amount: 80% * capex_total, rate: 9%, term_months: 36, fee: 0%}
  lease:
    capex.server: null
    contract: {per_month: 8k, term_months: 24, exit_when: hours < 3200}
cases:
  dear_lease: {contract.per_month: 9k}

#> gpurisk compare {} --format json
#> warnings is []
#> gpurisk run {} --option borrow --set loan.fee=2%
#> says loan.fee: takes an amount
#> gpurisk run {} --set 'capex.server.cost=base + 10%'
#> says capex.server.cost: takes an amount
#> gpurisk run {} --set 'hours=uniform(60%, 80%)' --set 'demand.useful_gpu_hours_per_month=hours'
#> says useful_gpu_hours_per_month: takes an amount
#> gpurisk run {} --set 'capex.server.cost=base * (1 + 10%)' --set cluster.speed=80% --format json
#> warnings is []
#> gpurisk run {} --set discount_rate=1 --set power.gpu_watts=0.7 --set cluster.delay_months=36
#> says did you mean 1%?
#> says looks like kilowatts
#> says no work is ever done
#> gpurisk run {} --option borrow --set loan.term_months=3 --set loan.amount=2M
#> says looks like years
#> says well above all the capex
#> gpurisk run {} --option lease --set contract.exit_when=12 --set 'capex.disks={cost: 9k, month: 30}'
#> says notice is given in month 1
#> says never bought

# An override meant for one option reaches them all.
#> gpurisk compare {} --all-cases
#> says option buy has none
#> gpurisk compare {} --set capex.server.cost=200k
#> says option lease has none
#> gpurisk compare {} --set 'tax={rate: 21%, depreciation_months: 60}' --format json
#> warnings is []

# npv leaves the loan out.
#> gpurisk breakeven {} --option borrow --vary loan.rate
#> prints Before any loan and tax
#> gpurisk sensitivity {} --option borrow --format markdown
#> prints This is before any loan and tax
#> gpurisk sweep {} --option borrow --vary loan.rate=5%,25%
#> prints Gain after loan and tax (NPV), mean
