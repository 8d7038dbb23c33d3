# One 8-GPU H100 server: buy, borrow, lease, host or rent? Options and cases.
#
#   gpurisk compare h100-server                        which way is cheapest, and how surely
#   gpurisk run h100-server --all-cases                does buying survive a bad year?
#   gpurisk breakeven h100-server --vary utilization   how low can use go?
#
# The cases and the options follow "Return on an H100 server" (GPUMachines).
# Every price is illustrative, not a market quote.
format: 1
model: cluster
name: One H100 server
currency: USD
horizon_months: 48
discount_rate: 10%

variables:
  utilization:
    value: pert(35%, 55%, 75%)
    label: share of hours in use
    source: GPUMachines, "Return on an H100 server". Its three cases of useful utilization.
    owner: Platform team
    status: estimated
    note: Replace it with three to six months of your own records (gpurisk fit jobs).
  # Work is stated in hours of a rented SXM card, so every option has the same to do.
  work:
    value: 8 * 730 * utilization * ramp(3, start=50%)
    label: steady work a month
    unit: GPU-hours
  # A deadline wants 64 GPUs for two days, about twice a year.
  peak_work:
    value: each_month(bernoulli(1 / 6)) * 64 * 48
    label: peak work a month
    unit: GPU-hours
  rental_price:
    value: lognormal(p10=2.80, p90=4.20)
    label: rent of a GPU-hour
    unit: money
    source: Illustrative. Use the price that you pay on demand.
    owner: Procurement
    status: review
  rental_trend:
    value: normal(-6%, 6%)
    label: yearly change in rents
    source: Illustrative. Rents can rise as well as fall.
    status: review
  resale:
    value: pert(5%, 22%, 35%)
    label: share recovered at resale
    source: Epoch AI. Hardware loses about 27.6% of its value a year, so four years leave 27%.
    status: estimated
  # The stress case raises these two, wherever an option uses them.
  hosting_level:
    value: 100%
    label: hosting prices against the quote
  power_price:
    value: lognormal(p10=0.10, p90=0.16)
    label: price of a kWh
    unit: money

cluster:
  gpus: 8
  delay_months:
    value: triangular(0.5, 1, 2)
    label: delay before going live

capex:
  server:
    category: servers
    cost:
      value: pert(220k, 240k, 275k)
      label: price of the server
      source: Illustrative, for an SXM board
      owner: Procurement
      status: review
    resale_share: resale
  switch:
    category: networking
    cost: 6k
  room:                                    # a circuit and cooling for 10 kW
    category: facility
    cost:
      value: triangular(10k, 15k, 30k)
      label: cost of the room

opex:
  space:
    category: facility
    per_month: 300 * hosting_level
  admin:
    category: staff
    per_year:
      value: uniform(5%, 10%) * 180k       # a share of one engineer
      label: yearly cost of administration
  support:
    category: maintenance
    per_year: 4k

demand:
  useful_gpu_hours_per_month: work
  burst_gpu_hours_per_month: peak_work     # too wide for 8 GPUs, so it is rented

power:
  gpu_watts: 700
  host_watts_per_node:
    value: 4600
    source: GPUMachines. A DGX H100 draws at most 10.2 kW.
    status: estimated
  idle_share: 25%
  pue:
    value: uniform(1.4, 1.7)
    label: power overhead (PUE)
  price_per_kwh: power_price

alternative:
  price_per_gpu_hour: rental_price * growth(rental_trend)
  efficiency: 85%                          # billed hours go on start-up and staging too

correlations:
  - between: [rental_trend, resale]        # when rents fall, so do used prices
    rank: 0.6

# Rival decisions. compare adds one more, rent: all the work at the alternative.
options:
  buy: {}                                  # own the base, and rent the peaks
  borrow:
    loan:
      amount: 80% * capex.server.cost
      rate: 11%
      term_months: 36
      fee: 2k
  lease:                                   # the same room, but the server goes back
    capex.server: null
    opex.support: null
    contract.per_month: 6200
  host:                                    # own it, in someone else's building
    capex.room: null
    opex.space.per_month: it_kw * 130 * hosting_level
    opex.admin.per_year: base / 2
    power.pue: 1.3
  pcie:                                    # cheaper cards, for jobs that keep to one GPU
    capex.server.cost: base * 85%
    cluster.speed: uniform(65%, 85%)       # what it can't finish is rented
    power.gpu_watts: 350
    power.host_watts_per_node: 2000
  own_the_peaks:                           # 64 GPUs, so that nothing is rented
    cluster.gpus: 64
    capex.server.cost: base * 8
    capex.switch.cost: 60k
    capex.room.cost: base * 6
    opex.space.per_month: base * 8
    opex.admin.per_year: base * 3
    opex.support.per_year: base * 8
    demand.useful_gpu_hours_per_month: work + peak_work
    demand.burst_gpu_hours_per_month: 0

# Other futures. A purchase that pays back only in the high one is a bet.
cases:
  low:
    utilization: 35%
  expected:
    utilization: 55%
  high:
    utilization: 75%
  stress:                                  # four things go wrong at once
    utilization: base * 75%
    power_price: base * 1.3
    hosting_level: 130%
    cluster.delay_months: base + 1
    resale: 0

report:
  request: Approve buying the server, and go on renting the peaks.
  labels:
    borrow: Buy with a loan
    host: Buy and colocate
    pcie: Buy PCIe cards
    low: Low use
    expected: Expected use
    high: High use
