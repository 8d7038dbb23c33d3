# 576 B200s from a bill of materials, with a fat tree sized by formula.
#
#   gpurisk run b200-576                  the bill, and whether it pays back
#   gpurisk compare b200-576 --all-cases  a thinner network, and an insured resale floor
#
# The bill follows "AI Cluster Cost Breakdown: CapEx (2026)", which puts it at $35.2M.
# Running costs, rents, the lost speed and the premium are illustrative.
format: 1
model: cluster
name: 576 B200s
currency: USD
horizon_months: 48
discount_rate: 10%

variables:
  utilization:
    value: pert(50%, 72%, 88%)
    label: share of hours in use
    source: Illustrative. Well-run labs average 60 to 79%.
    owner: Platform team
    status: review
  rental_price:
    value: lognormal(p10=4.20, p90=6.00)
    label: rent of a GPU-hour
    unit: money
    source: Illustrative
    owner: Procurement
    status: review
  rental_trend:
    value: normal(-10%, 6%)
    label: yearly change in rents
  resale:
    value: pert(0%, 25%, 40%)
    label: share recovered at resale
    source: Epoch AI. Hardware loses about 27.6% of its value a year, so four years leave 27%.
    status: estimated
  # Two tiers of 144-port switches: 12 switches and 1,152 links.
  switches:
    value: fat_tree_switches(cluster.gpus, 144)
    label: switches in the fabric
  links:
    value: fat_tree_links(cluster.gpus, 144)
    label: links in the fabric

cluster:
  gpus: 576
  delay_months:
    value: triangular(1, 2, 5)
    label: delay before going live

capex:
  servers:
    category: servers
    quantity: nodes
    unit_price:
      value: pert(300k, 340k, 380k)
      label: price of a server
      source: "AI Cluster Cost Breakdown: CapEx (2026). $24.5M for 72."
      status: estimated
    resale_share: resale
  fabric_switches:
    category: networking
    quantity: switches
    unit_price:
      value: uniform(130k, 170k)
      source: Illustrative, chosen so that networking comes to the article's $6.0M
      status: review
  transceivers:
    category: networking
    quantity: 2 * links                    # one at each end
    unit_price:
      value: uniform(1k, 1.5k)
      source: "AI Cluster Cost Breakdown: CapEx (2026)"
      status: estimated
  adapters:
    category: networking
    quantity: cluster.gpus
    unit_price: uniform(1k, 1.5k)
  ethernet_switches:
    category: networking
    quantity: 18
    unit_price: uniform(30k, 35k)
  storage_servers:
    category: storage
    quantity: 48
    unit_price: uniform(35k, 40k)
  racks:
    category: facility
    quantity: 40
    unit_price: uniform(2k, 3k)
  power_units:
    category: facility
    quantity: 80
    unit_price: 1k
  management_and_services:
    cost:
      value: triangular(2.3M, 2.7M, 3.2M)
      source: "AI Cluster Cost Breakdown: CapEx (2026). The rest of its $2.9M for other items."
      status: estimated

opex:
  colocation:
    category: facility
    per_month: it_kw * 140 * growth(3%)
  engineers:
    category: staff
    per_year:
      value: 4 * normal(230k, 25k) * growth(4%)
      label: engineers' yearly pay

# In hours, so that a slower option has the same work to do, and rents what it can't finish.
demand:
  useful_gpu_hours_per_month: 576 * 730 * utilization * ramp(4, start=50%)

power:
  gpu_watts: 1000
  host_watts_per_node: 5000
  idle_share: 25%
  pue:
    value: uniform(1.15, 1.35)
    label: power overhead (PUE)
  price_per_kwh:
    value: lognormal(p10=0.07, p90=0.13)
    label: price of a kWh

reliability:
  gpu_mtbf_hours:
    value: lognormal(p10=25k, p90=80k)
    label: time between one GPU's faults
    source: Llama 3 report, 2024. 50,677 GPU-hours between faults, on H100s.
    status: estimated
  restart_minutes: 20
  repair_hours: 24

checkpoint:
  stall_seconds: 60

alternative:
  price_per_gpu_hour: rental_price * growth(rental_trend)
  efficiency: 88%

correlations:
  - between: [rental_trend, resale]        # when rents fall, so do used prices
    rank: 0.6

options:
  full_fabric: {}
  cheap_network:                           # three GPUs share each link to the top tier
    switches: 8
    links: base * 2 / 3
    cluster.speed: pert(75%, 90%, 98%)
  insured:                                 # the policy pays any shortfall below the floor
    residual.floor: 20% * capex.servers.cost
    capex.premium:
      category: insurance
      cost: 1.5% * capex.servers.cost

cases:
  busy:
    utilization: pert(78%, 88%, 94%)
  glut:                                    # the next generation floods the market
    rental_trend: base - 10%
    resale: base / 3

report:
  request: Approve buying the cluster, in place of renting GPUs by the hour.
  labels:
    insured: Insured resale
    busy: Busy cluster
    glut: Glut of GPUs
