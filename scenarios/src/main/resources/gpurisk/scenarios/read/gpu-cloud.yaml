# Sell the hours of 1,024 GPUs, with an anchor customer and a lender's covenant. Revenue and debt.
#
#   gpurisk run gpu-cloud --out paper.html     profit, peak funding and the chance of a breach
#   gpurisk compare gpu-cloud                  what the anchor's discount buys
#   gpurisk optimize gpu-cloud                 the most to borrow with a breach under 10%
#
# Every figure is illustrative, not a market quote.
format: 1
model: cluster
name: A GPU cloud of 1,024 GPUs
horizon_months: 60
discount_rate: 14%

variables:
  borrowed: {value: 60%, label: share of the capex borrowed}
  anchor_gpus: {value: 640, label: GPUs under the anchor contract}
  anchor_price: {value: 2.45, label: anchor's price of a GPU-hour, unit: money}
  anchor_ends:                     # the contract runs three years, unless the customer fails first
    value: min(36, exponential(300))
    label: time until the anchor stops paying
    unit: months
    source: Illustrative. That is a 4% chance of default each year.
  spot_today:
    value: lognormal(p10=2.80, p90=4.20)
    label: market price of a GPU-hour today
    unit: money
    source: Illustrative
  spot_trend: {value: "normal(-14%, 6%)", label: yearly change in the market price, source: Illustrative}
  spot: {value: spot_today * growth(spot_trend) * walk(20%), label: market price, unit: money, source: Illustrative}
  spot_fill: {value: "pert(55%, 75%, 90%)", label: share of other hours sold, source: Illustrative}
  # The anchor pays for all of its GPUs, and the rest are sold as the market takes them.
  anchored: {value: "if(month <= anchor_ends, anchor_gpus / cluster.gpus, 0)", label: share of hours anchored, unit: percent}
  sold: {value: "anchored + (1 - anchored) * spot_fill * ramp(6, start=20%)", label: share of hours sold, unit: percent}
  # The lender tests each quarter's cash against its debt service, from month 9.
  tested: {value: "month >= 9 and month <= loan.term_months and mod(month, 3) == 0", label: covenant is tested}
  cover:
    value: if(tested, trailing(month_benefit - month_cost, 3) / trailing(month_debt_service, 3), 0)
    label: debt service cover

cluster: {gpus: 1024, delay_months: 2}

capex:
  servers:
    category: servers
    quantity: nodes
    unit_price: pert(230k, 250k, 285k)
    resale_share: pert(2%, 10%, 25%)
  fabric: {category: networking, cost: 4.5M}

opex:
  colocation: {category: facility, per_month: it_kw * 140 * growth(3%)}
  team: {category: staff, per_year: 1.2M * growth(4%)}

power: {gpu_watts: 700, host_watts_per_node: 3600, idle_share: 30%, pue: 1.25, price_per_kwh: "lognormal(p10=0.06, p90=0.10)"}

demand:
  utilization: sold

revenue:
  price_per_gpu_hour: (anchored * anchor_price + (sold - anchored) * spot) / sold    # the mean price

loan: {amount: borrowed * capex_total, rate: 10%, term_months: 36, fee: 2% * loan.amount}
tax: {rate: 21%, depreciation_months: 60}

outputs:
  breach: {value: ever(tested and cover < 1.25), label: "the covenant is breached: cover under 1.25"}
  lowest_cover: {value: "lowest(cover, when=tested)", label: lowest quarterly cover}
  equity_irr: {value: equity_irr, label: yearly return on equity}

options:
  with_anchor: {}
  all_spot: {anchor_gpus: 0}
  no_loan: {loan: null, tested: 0, cover: 0, outputs.lowest_cover: null}

cases:
  anchor_fails: {anchor_ends: 12}
  glut: {spot_trend: -30%}

optimize:
  vary:
    borrowed: 20%..90%:step=2.5%
  subject_to: outputs.breach.mean <= 10%

report:
  request: Approve the purchase and the loan.
  headline: [breach, equity_irr]
