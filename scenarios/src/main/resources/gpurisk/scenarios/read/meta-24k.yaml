# Meta's 24,576 H100s: a published bill of $910,366,000, and what running it adds.
#
#   gpurisk run meta-24k        the whole cost, and what failures take at this size
#   gpurisk compare meta-24k    a thinner network, and an insured resale floor
#
# The bill is an outside estimate (Pytorch to Atoms, May 2024), not Meta's own figure.
# Running costs, rents, the lost speed and the premium are illustrative.
format: 1
model: cluster
name: 24,576 H100s
currency: USD
horizon_months: 48
discount_rate: 9%

variables:
  utilization:
    value: pert(55%, 72%, 82%)
    label: share of hours in use
    source: Illustrative. It counts useful hours, after failures and saves.
    status: review
  rental_price:
    value: lognormal(p10=2.40, p90=3.60)
    label: rent of a GPU-hour
    unit: money
    source: Illustrative
    status: review
  rental_trend:
    value: normal(-10%, 6%)
    label: yearly change in rents
  resale:
    value: pert(0%, 25%, 40%)
    label: share recovered at resale
    source: Epoch AI. Hardware loses about 27.6% of its value a year, so four years leave 27%.
    status: estimated
  # Three tiers of 64-port switches: 1,920 switches, and three links for each GPU.
  switches:
    value: fat_tree_switches(cluster.gpus, 64)
    label: switches in the fabric
  links:
    value: fat_tree_links(cluster.gpus, 64)
    label: links in the fabric

cluster:
  gpus: 24576
  delay_months:
    value: triangular(2, 3, 6)
    label: delay before going live

# Where the source gives a total and a count, the unit price is one over the other.
capex:
  gpu_boards:
    category: servers
    quantity: nodes
    unit_price:
      value: $195,000
      source: Pytorch to Atoms, May 2024
      status: estimated
    resale_share: resale
  fabric_switches:
    category: networking
    quantity: switches
    unit_price:
      value: $35,000
      source: Pytorch to Atoms, May 2024
      status: estimated
  transceivers:
    category: networking
    quantity: links
    unit_price:
      value: 88_474_000 / 73_728
      source: Pytorch to Atoms, May 2024
      status: estimated
  adapters:
    category: networking
    cost:
      value: $29,491,000
      source: Pytorch to Atoms, May 2024. One for each GPU.
      status: estimated
  memory:
    category: servers
    cost:
      value: $24,146,000
      source: Pytorch to Atoms, May 2024
      status: estimated
  processors:
    category: servers
    cost:
      value: $15,974,000
      source: Pytorch to Atoms, May 2024. 6,144 CPUs.
      status: estimated
  the_rest:
    cost:
      value: $86,041,000
      source: Pytorch to Atoms, May 2024
      status: estimated

opex:
  buildings:
    category: facility
    per_month: it_kw * triangular(70, 80, 110)
  engineers:
    category: staff
    per_year:
      value: 40 * normal(300k, 30k)
      label: engineers' yearly pay

# In hours, so that a slower option has the same work to do, and rents what it can't finish.
demand:
  useful_gpu_hours_per_month: 24576 * 730 * utilization

power:
  gpu_watts: 700
  host_watts_per_node: 4600
  idle_share: 30%
  pue:
    value: uniform(1.1, 1.25)
    label: power overhead (PUE)
  price_per_kwh:
    value: lognormal(p10=0.05, p90=0.09)
    label: price of a kWh

reliability:
  job_gpus: 16384
  gpu_mtbf_hours:
    value: lognormal(p10=40k, p90=64k)
    label: time between one GPU's faults
    source: Llama 3 report, 2024. 419 interruptions in 54 days on 16,384 H100s.
    status: estimated
  restart_minutes: 5
  repair_hours: 24
  repair_cost: 1500

checkpoint:
  stall_seconds: 30

alternative:
  price_per_gpu_hour: rental_price * growth(rental_trend)
  efficiency: 85%

correlations:
  - between: [rental_trend, resale]        # when rents fall, so do used prices
    rank: 0.6

options:
  full_fabric: {}
  cheap_network:                           # full speed within pods of 2,048, a quarter between
    switches: 12 * fat_tree_switches(2048, 64) + 288
    links: 12 * fat_tree_links(2048, 64) + cluster.gpus / 4
    cluster.speed: pert(80%, 92%, 99%)
  insured:                                 # the policy pays any shortfall below the floor
    residual.floor: 20% * capex.gpu_boards.cost
    capex.premium:
      category: insurance
      cost: 1.5% * capex.gpu_boards.cost

cases:
  busy:
    utilization: pert(80%, 86%, 90%)
  glut:                                    # the next generation floods the market
    rental_trend: base - 10%
    resale: base / 3

report:
  request: Approve buying the cluster, in place of renting GPUs by the hour.
  labels:
    insured: Insured resale
    busy: Busy cluster
    glut: Glut of GPUs
