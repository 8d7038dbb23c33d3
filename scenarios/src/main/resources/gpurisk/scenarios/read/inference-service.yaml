# Serve a model on your own GPUs, or pay an API by the token? A daily peak and a latency ceiling.
#
#   gpurisk run inference-service --out paper.html   the gain, and the cost of a million tokens
#   gpurisk compare inference-service                the base alone, or enough for the peak
#   gpurisk optimize inference-service               how many GPUs
#
# What the GPUs can't serve in a busy hour goes to the API.
# Every figure is illustrative, not a market quote or a benchmark.
format: 1
model: cluster
name: An inference service against an API
horizon_months: 36
discount_rate: 10%

variables:
  gpus: {value: 128, label: GPUs bought}
  tokens_today:
    value: lognormal(p10=200B, p90=380B)
    label: tokens a month today
    source: Illustrative
  token_growth: {value: "normal(35%, 20%)", label: yearly growth in tokens, source: Illustrative}
  tokens_per_second:
    value: lognormal(p10=1200, p90=2000)
    label: one GPU's tokens a second
    source: Illustrative. Measure it on your own model and prompts.
  api_price:
    value: lognormal(p10=0.90, p90=1.50)
    label: API's price of a million tokens today
    unit: money
    source: Illustrative
  api_trend: {value: "pert(-55%, -25%, -5%)", label: yearly change in the API's price, source: Illustrative}
  # The model counts useful GPU-hours, so this turns tokens into them and back.
  tokens_per_gpu_hour: {value: 3600 * tokens_per_second, label: tokens in a GPU-hour}

cluster: {gpus: gpus, delay_months: 2}

capex:
  servers:
    category: servers
    quantity: nodes
    unit_price: pert(220k, 245k, 290k)
    resale_share: pert(10%, 25%, 40%)
  load_balancers: {category: networking, cost: 120k}

opex:
  colocation: {category: facility, per_month: it_kw * 140}
  on_call: {category: staff, per_year: 400k}

power: {gpu_watts: 700, host_watts_per_node: 3600, idle_share: 30%, pue: 1.3, price_per_kwh: "lognormal(p10=0.08, p90=0.14)"}

demand:
  useful_gpu_hours_per_month: tokens_today * growth(token_growth) / tokens_per_gpu_hour
  # Each hour of a day, in any unit. Your own year of hours is {file: hours.csv, column: tokens}.
  profile: [4, 3, 3, 3, 3, 4, 6, 9, 13, 16, 18, 18, 17, 18, 19, 18, 16, 13, 11, 10, 9, 8, 6, 5]
  load_ceiling: {value: 75%, label: load above which the queue grows too long}

alternative:
  price_per_gpu_hour: api_price * growth(api_trend) * tokens_per_gpu_hour / 1M

outputs:
  own_price:
    value: cost_per_useful_gpu_hour / tokens_per_gpu_hour * 1M
    label: cost of a million tokens served
    unit: money

options:
  as_planned: {}
  base_only: {gpus: 64}
  for_the_peak: {gpus: 256}

cases:
  price_war: {api_trend: -55%}
  faster_serving: {tokens_per_second: base * 1.5}

optimize:
  vary:
    gpus: 32..320:step=8

report:
  request: Approve the servers, in place of sending every request to the API.
  alternative: the API
  headline: [own_price]
