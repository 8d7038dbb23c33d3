# Own a base, reserve a bridge, add a tranche if demand comes, refresh in year four. Pools.
#
#   gpurisk run enterprise-fleet --out paper.html   the plan, with capacity against demand
#   gpurisk compare enterprise-fleet                what the tranche and the refresh are worth
#   gpurisk optimize enterprise-fleet               how many to start with, and when to add more
#
# Every figure is illustrative, not a market quote.
format: 1
model: cluster
name: A research fleet over six years
horizon_months: 72
discount_rate: 10%

variables:
  first_gpus: {value: 128, label: GPUs bought now}
  trigger: {value: 130k, label: monthly demand that orders the tranche, unit: GPU-hours}
  work_today:
    value: lognormal(p10=60k, p90=100k)
    label: work a month today
    unit: GPU-hours
    source: Illustrative
  work_growth:
    value: normal(20%, 12%)
    label: yearly growth of the work
    source: Illustrative
  work: {value: work_today * growth(work_growth) * walk(15%), label: work a month, unit: GPU-hours, source: Illustrative}
  rent_today:
    value: lognormal(p10=2.50, p90=3.60)
    label: rent of a GPU-hour today
    unit: money
    source: Illustrative
  rent_trend: {value: "normal(-10%, 5%)", label: yearly change in rents, source: Illustrative}
  server_price: {value: "pert(220k, 245k, 290k)", label: price of a server today, unit: money}
  value_kept: {value: "uniform(50%, 70%)", label: value that a server keeps each year}
  electricity: {value: "lognormal(p10=0.08, p90=0.14)", label: price of a kWh, unit: money}

# With no cluster section, the top level holds only what the pools share.
capex:
  network_core: {category: networking, cost: 350k}
opex:
  engineers: {category: staff, per_year: 300k * growth(4%)}

pools:
  base:
    gpus: first_gpus
    delay_months: 3
    life_months: 42
    capex:                         # nodes and age_months are each pool's own
      servers:
        category: servers
        quantity: nodes
        unit_price: server_price
        resale_share: value_kept ^ (age_months / 12)
    opex: {hosting: {category: facility, per_month: it_kw * 140}}
    power: {gpu_watts: 700, host_watts_per_node: 3600, idle_share: 30%, pue: 1.3, price_per_kwh: electricity}

  reserved:                        # a year of a cloud's GPUs, billed whether or not they are used
    gpus: 16
    contract: {price_per_gpu_hour: 70% * rent_today, term_months: 12}

  tranche:                         # ordered when a quarter's demand averages the trigger
    gpus: 64
    month: 6
    buy_when: trailing(work, 3) / 3 > trigger and month <= 30
    delay_months: 3
    capex:
      servers:
        category: servers
        quantity: nodes
        unit_price: server_price * growth(-15%)     # read in the month of the order
        resale_share: value_kept ^ (age_months / 12)
    opex: {hosting: {category: facility, per_month: it_kw * 140}}
    power: {gpu_watts: 700, host_watts_per_node: 3600, idle_share: 30%, pue: 1.3, price_per_kwh: electricity}

  refresh:                         # the next generation, live as the base is sold
    gpus: 80
    month: 39
    delay_months: 3
    speed: {value: "uniform(2, 3)", label: speed of the next GPUs, source: Illustrative}
    capex:
      servers:
        category: servers
        quantity: nodes
        unit_price: 1.3 * server_price
        resale_share: value_kept ^ (age_months / 12)
    opex: {hosting: {category: facility, per_month: it_kw * 140}}
    power: {gpu_watts: 1100, host_watts_per_node: 4000, idle_share: 30%, pue: 1.3, price_per_kwh: electricity}

demand:
  useful_gpu_hours_per_month: work
  hourly_spread: 25%               # what the peaks need beyond the fleet is rented

alternative:
  price_per_gpu_hour: rent_today * growth(rent_trend)

options:
  as_planned: {}
  no_tranche: {pools.tranche.gpus: 0}
  tranche_now: {pools.tranche.buy_when: null, pools.tranche.month: 0}
  no_refresh: {pools.refresh.gpus: 0, pools.base.life_months: 72}

cases:
  flat_demand: {work_growth: 0%}
  rents_collapse: {rent_trend: -25%}

optimize:
  vary:
    first_gpus: 64..256:step=8
    trigger: 80k..240k:step=10k

report:
  request: Approve the base and the reservation now, and the rule for the tranche.
