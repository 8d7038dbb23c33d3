# Lease 512 GPUs for a year, or pay more for the right to leave? Contracts and exit rules.
#
#   gpurisk compare lease-512                          the discount against the right
#   gpurisk run lease-512 --option right_to_leave      when it is used: "Last month held"
#
# The right is worth the gap between right_to_leave and dearer_locked, which is the same
# price with no way out. Its cost is the gap between dearer_locked and committed.
#
# The shape follows "Modeling the real cost of a GPU training cluster on dedicated hardware".
# Every price is illustrative, not a market quote.
format: 1
model: cluster
name: A year's lease of 512 GPUs
currency: USD
horizon_months: 12
discount_rate: 10%

variables:
  utilization:
    value: pert(50%, 70%, 85%)
    label: share of hours in use
    source: >-
      "Modeling the real cost of a GPU training cluster on dedicated hardware".
      Well-run labs average 60 to 79%.
    owner: Research lead
    status: estimated
  # The month in which the project is cancelled or shrinks, leaving a quarter of the work.
  project_ends:
    value: exponential(36)
    label: time until the project ends
    unit: months
    source: Illustrative. That is a 28% chance within the year.
    owner: Research lead
    status: review
  work:
    value: 512 * 730 * utilization * if(month > project_ends, 25%, 1)
    label: work a month
    unit: GPU-hours
  # Obsolescence: once the next generation ships, the same work rents for less.
  next_generation:
    value: uniform(3, 24)
    label: time until the next GPUs ship
    unit: months
    source: Illustrative. Three years can leave hardware two generations behind.
    status: review
  price_cut:
    value: pert(10%, 25%, 40%)
    label: fall in rents when they ship
  rent_today:
    value: lognormal(p10=3.20, p90=4.00)
    label: rent of a GPU-hour today
    unit: money
    source: Illustrative
    owner: Procurement
    status: review
  market:
    value: walk(25%)
    label: market rents against today's
    unit: percent
  spot:
    value: rent_today * market * if(month > next_generation, 1 - price_cut, 1)
    label: rent of a GPU-hour in each month
    unit: money
  new_mtbf:
    value: lognormal(p10=30k, p90=80k)
    label: time between a new GPU's faults
    unit: hours
    source: Llama 3 report, 2024. 50,677 GPU-hours between faults on 16,384 H100s.
    status: estimated

cluster:
  gpus: 512

contract:
  price_per_gpu_hour:                      # billed whether or not it is used
    value: 1.90
    source: Illustrative. It covers the building, power and cooling.
    owner: Procurement
    status: review

# Running costs stop when the contract does.
opex:
  engineers:
    category: staff
    per_year:
      value: 3 * normal(230k, 25k)
      label: engineers' yearly pay
  interconnect:
    category: networking
    per_month: 15k
  cage:
    category: facility
    per_month: 8k
  power_surcharge:
    category: power
    per_month: triangular(0, 5k, 20k)

demand:
  useful_gpu_hours_per_month: work

reliability:
  gpu_mtbf_hours: new_mtbf / growth(25%)   # ageing: a quarter more faults each year
  restart_minutes: 20
  repair_hours: 24

checkpoint:
  stall_seconds: 60

alternative:
  price_per_gpu_hour: spot
  efficiency: 90%

options:
  committed: {}
  dearer_locked:
    contract.price_per_gpu_hour: 2.00
  right_to_leave:
    contract.price_per_gpu_hour: 2.00
    # Tested at each month's end, on what is known by then: leave when renting this
    # month's work would have cost well under the bill.
    contract.exit_when: work * spot < 80% * 512 * 730 * contract.price_per_gpu_hour
    contract.notice_months: 1
    contract.exit_fee: 100k

cases:
  steady_project:
    project_ends: 99
  early_successor:
    next_generation: 3
  shortage:
    rent_today: base * 1.4

report:
  request: Approve the lease, in place of renting GPUs by the hour.
  headline: [exit_month]
  labels:
    dearer_locked: Dearer, with no exit
    right_to_leave: Dearer, with the right to leave
