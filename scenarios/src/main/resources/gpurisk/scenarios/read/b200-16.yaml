# Two B200 servers from a bill of materials: is the fast network worth its price?
#
#   gpurisk run b200-16         the bill, and whether it pays back
#   gpurisk compare b200-16     a cheaper network, and an insured resale floor
#
# The bill follows "AI Cluster Cost Breakdown: CapEx (2026)", which puts it at $1,055k.
# Running costs, rents, the lost speed and the premium are illustrative.
format: 1
model: cluster
name: 16 B200s
currency: USD
horizon_months: 48
discount_rate: 10%

variables:
  utilization:
    value: pert(45%, 70%, 85%)
    label: share of hours in use
    source: Illustrative. Well-run labs average 60 to 79%.
    owner: Platform team
    status: review
  rental_price:
    value: lognormal(p10=4.50, p90=6.50)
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
  # A non-blocking network with a port for each GPU. Here one switch is enough.
  switches:
    value: fat_tree_switches(cluster.gpus, 64)
    label: switches in the fabric
  links:
    value: fat_tree_links(cluster.gpus, 64)
    label: links in the fabric

cluster:
  gpus: 16
  delay_months:
    value: triangular(0.5, 1, 3)
    label: delay before going live

capex:
  servers:
    category: servers
    quantity: nodes
    unit_price:
      value: pert(330k, 365k, 400k)
      label: price of a server
      source: "AI Cluster Cost Breakdown: CapEx (2026). $730k for two."
      status: estimated
    resale_share: resale
  fabric_switches:
    category: networking
    quantity: switches
    unit_price:
      value: uniform(30k, 35k)
      source: "AI Cluster Cost Breakdown: CapEx (2026)"
      status: estimated
  transceivers:
    category: networking
    quantity: 2 * links                    # one at each end
    unit_price: uniform(1k, 1.5k)
  adapters:
    category: networking
    quantity: cluster.gpus
    unit_price: uniform(1k, 1.5k)
  other_networks:
    category: networking
    cost:
      value: 102.5k
      source: "AI Cluster Cost Breakdown: CapEx (2026). The rest of its $195k for networking."
      status: estimated
  storage_servers:
    category: storage
    quantity: 2
    unit_price: uniform(35k, 40k)
  management_nodes:
    quantity: 2
    unit_price: 15k
  firewall:
    cost: uniform(20k, 30k)

opex:
  colocation:
    category: facility
    per_month: it_kw * 150
  admin:
    category: staff
    per_year:
      value: uniform(20%, 40%) * 200k
      label: yearly cost of administration

# In hours, so that a slower option has the same work to do, and rents what it can't finish.
demand:
  useful_gpu_hours_per_month: 16 * 730 * utilization

power:
  gpu_watts: 1000
  host_watts_per_node: 5000
  idle_share: 25%
  pue:
    value: uniform(1.2, 1.4)
    label: power overhead (PUE)
  price_per_kwh:
    value: lognormal(p10=0.08, p90=0.14)
    label: price of a kWh

alternative:
  price_per_gpu_hour: rental_price * growth(rental_trend)
  efficiency: 90%

correlations:
  - between: [rental_trend, resale]        # when rents fall, so do used prices
    rank: 0.6

options:
  full_fabric: {}
  cheap_network:                           # no fabric: jobs across both servers slow down
    capex.fabric_switches: null
    capex.transceivers: null
    capex.adapters: null
    cluster.speed: pert(65%, 85%, 97%)
  insured:                                 # the policy pays any shortfall below the floor
    residual.floor: 20% * capex.servers.cost
    capex.premium:
      category: insurance
      cost: 1.5% * capex.servers.cost

cases:
  busy:
    utilization: pert(75%, 88%, 95%)
  glut:                                    # the next generation floods the market
    rental_trend: base - 10%
    resale: base / 3

report:
  request: Approve buying the cluster, in place of renting GPUs by the hour.
  labels:
    insured: Insured resale
    busy: Busy cluster
    glut: Glut of GPUs
