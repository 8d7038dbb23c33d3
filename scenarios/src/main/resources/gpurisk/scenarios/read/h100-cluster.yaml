# Buy 512 H100s or rent them? Start here: the comments teach the format.
#
#   gpurisk init h100-cluster --out mine.yaml    copy it
#   gpurisk check mine.yaml                      see what each input means
#   gpurisk run mine.yaml                        simulate it
#
# Every number here is illustrative, not a market quote.
format: 1
model: cluster
name: 512 H100s in colocation
currency: USD
horizon_months: 60
discount_rate: 10%

# A variable is a formula with a name. Each distribution is drawn once in a trial,
# and every formula that names the variable sees the same draw.
variables:
  # Any value may carry a label for the committee, and its evidence. Reports flag what has none.
  steady_utilization:
    value: pert(45%, 70%, 90%)             # lowest, likeliest, highest
    label: share of hours in use
    source: Illustrative. Well-run labs average 60 to 79%.
    status: estimated                      # known, estimated or review
  # If you know a range that you are 80% sure of, give its ends as percentiles.
  rental_price:
    value: lognormal(p10=2.40, p90=3.80)
    label: rent of a GPU-hour
    unit: money                            # or percent, or any text
  rental_trend:
    value: normal(-12%, 5%)                # mean and standard deviation, a year
    label: yearly change in rents
  resale:
    value: pert(0%, 10%, 30%)
    label: share recovered at resale

cluster:
  gpus: 512
  delay_months:
    value: triangular(0, 1, 4)
    label: delay before going live

# Things bought once. You choose the names; the category places them in the breakdown.
capex:
  gpu_servers:
    category: servers
    quantity: nodes                        # the model supplies this: 512 / 8
    unit_price:
      value: pert(220k, 245k, 290k)
      label: price of a server
    resale_share: resale
  fabric:
    category: networking
    cost: triangular(2.2M, 2.6M, 3.4M)
  storage:
    category: storage
    cost: 900k

# Running costs. growth() is 1 in month 1 and compounds at a yearly rate.
opex:
  colocation:
    category: facility
    per_month: it_kw * 140 * growth(3%)
  engineers:
    category: staff
    per_year:
      value: 3 * normal(230k, 25k) * growth(4%)
      label: engineers' yearly pay
  support:
    category: software
    per_year: 1.5% * capex_total

demand:
  # Half the steady level when the cluster goes live, and all of it four months later.
  utilization: steady_utilization * ramp(4, start=50%)

# A field's unit is part of the key's name, so values are plain numbers.
power:
  gpu_watts: 700
  host_watts_per_node: 3600
  idle_share: 30%
  pue:
    value: uniform(1.2, 1.4)
    label: power overhead (PUE)
  # An uncertain long-run level, times a path that wanders about it month by month.
  price_per_kwh:
    value: lognormal(p10=0.07, p90=0.13) * walk(20%, half_life_months=12)
    label: price of a kWh

reliability:
  gpu_mtbf_hours:
    value: lognormal(p10=25k, p90=80k)
    label: time between one GPU's faults
  rollback_probability_per_day:
    value: pert(1%, 2.5%, 6%)
    label: daily chance of a rollback
  restart_minutes: 20
  repair_hours: 24
  repair_cost: 1500

checkpoint:
  interval_minutes: optimal                # or a number, to cost your own setting
  size_gb: 700
  write_gb_per_second: 10
  write_price_per_gb: 0.02

# What you would do instead. Payback and NPV are measured against it.
alternative:
  price_per_gpu_hour: rental_price * growth(rental_trend)
  efficiency: 85%                          # rented GPUs fail too

# Inputs that move together, by rank correlation. Any others are independent.
correlations:
  - between: [steady_utilization, rental_price]
    rank: 0.3
  - between: [rental_trend, resale]
    rank: 0.6

# Your own results. A comparison is reported as a probability.
outputs:
  within_33M:
    value: tco <= 33M
    label: cost after resale within $33M

# Other futures, for --case. In an override, base is the value that it replaces.
cases:
  weak_demand:
    steady_utilization: base * 0.75
  dear_power:
    power.price_per_kwh: base * 1.5

# Words for the head of the paper. Like labels, they change no result.
report:
  author: Platform team
  request: Approve buying the cluster, in place of renting GPUs by the hour.
  headline: [within_33M]                   # outputs to add to the first page
  labels:                                  # for cases and options
    dear_power: Power 50% dearer
