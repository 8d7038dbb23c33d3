# A 1,000-GPU data centre over five years, in yuan: costs alone, with no rent to beat.
#
#   gpurisk run datacenter-1000           the total, by category
#   gpurisk compare datacenter-1000       air or liquid cooling, a flash array or NVMe-oF
#   gpurisk sensitivity datacenter-1000   which quote to firm up first
#
# The figures follow "1,000-GPU TCO" (Mingxin), whose five-year total is 273M to 374M.
# Those marked illustrative are not from it.
format: 1
model: cluster
name: 1,000 GPUs over five years
currency: CNY
horizon_months: 60

variables:
  utilization:
    value: pert(55%, 72%, 85%)
    label: share of hours in use
    source: Illustrative
    owner: Platform team
    status: review
  # What slow storage leaves of the GPUs' speed.
  storage_speed:
    value: 1 / (1 + uniform(3%, 5%))
    label: speed left by slow storage
    unit: percent
    source: Mingxin, "1,000-GPU TCO". NVMe-oF adds 3 to 5% utilization.
    status: review
    note: The vendor's own figure.
  it_load_kw:
    value: uniform(1200, 1500)
    label: IT load
    unit: kW
    source: Mingxin, "1,000-GPU TCO"
    status: estimated

cluster:
  gpus: 1000
  speed: storage_speed

capex:
  gpus:
    category: servers
    quantity: cluster.gpus
    unit_price:
      value: uniform(15万, 20万)             # 150k to 200k
      label: price of a GPU
      source: Mingxin, "1,000-GPU TCO"
      owner: Procurement
      status: estimated
  servers:
    category: servers
    quantity: nodes
    unit_price:
      value: uniform(250k, 350k)
      label: price of a server without GPUs
      source: Mingxin, "1,000-GPU TCO". Without GPUs.
      owner: Procurement
      status: estimated
  network:
    category: networking
    cost:
      value: uniform(8M, 12M)
      source: Mingxin, "1,000-GPU TCO"
      status: estimated
  storage:
    category: storage
    cost:
      value: uniform(6M, 9M)
      source: Mingxin, "1,000-GPU TCO". A flash array.
      status: estimated
  building:
    category: facility
    quantity: 1000                         # square metres
    unit_price:
      value: uniform(8k, 12k)
      label: price of a square metre
      source: Mingxin, "1,000-GPU TCO"
      status: estimated
  cooling_plant:
    category: facility
    cost:
      value: uniform(6M, 9M)
      source: Illustrative
      status: review
  redundant_power:
    category: facility
    cost:
      value: uniform(10%, 15%) * (capex.building.cost + 15M)
      source: Mingxin, "1,000-GPU TCO". 10 to 15% of infrastructure; the 15M of plant is illustrative.
      status: estimated

opex:
  operations:
    category: staff
    per_year:
      value: uniform(3M, 5M)
      source: Mingxin, "1,000-GPU TCO". It includes 6 to 8 people at 500k.
      status: estimated

# In hours, so that every option has the same work. With no alternative, work that doesn't
# fit is not priced: rank by cost_per_useful_gpu_hour when the cluster is full.
demand:
  useful_gpu_hours_per_month: 1000 * 730 * utilization

power:
  gpu_watts: 700
  host_watts_per_node: it_load_kw * 1000 / nodes - 8 * 700
  idle_share: 60%                          # illustrative
  pue:
    value: uniform(1.3, 1.4)
    label: power overhead (PUE)
    source: Mingxin, "1,000-GPU TCO". Air cooling.
    status: estimated
  price_per_kwh:
    value: 0.6
    label: price of a kWh
    source: Mingxin, "1,000-GPU TCO"
    status: estimated

reliability:
  gpu_mtbf_hours:
    value: lognormal(p10=25k, p90=80k)
    label: time between one GPU's faults
    source: Llama 3 report, 2024. 50,677 GPU-hours between faults, on H100s.
    status: estimated
  restart_minutes: 20

checkpoint:
  stall_seconds:
    value: 178
    source: Mingxin, "1,000-GPU TCO". NVMe-oF cuts it to 94.
    status: review
    note: The vendor's own figure.

outputs:
  within_330M:
    value: tco <= 330M
    label: total cost within ¥330M

options:
  air_flash: {}
  liquid_flash:
    capex.cooling_plant.cost: base * uniform(115%, 120%)
    power.pue: uniform(1.05, 1.1)
  air_nvme:
    capex.storage.cost: 13.24M
    storage_speed: 1
    checkpoint.stall_seconds: 94
  liquid_nvme:
    capex.cooling_plant.cost: base * uniform(115%, 120%)
    power.pue: uniform(1.05, 1.1)
    capex.storage.cost: 13.24M
    storage_speed: 1
    checkpoint.stall_seconds: 94

cases:
  dear_power:
    power.price_per_kwh: base * 1.5
  heavy_load:
    it_load_kw: uniform(1600, 2000)

report:
  request: Approve the budget for the data centre, and choose its cooling and storage.
  headline: [within_330M]
  labels:
    air_flash: Air cooling, flash array
    liquid_flash: Liquid cooling, flash array
    air_nvme: Air cooling, NVMe-oF
    liquid_nvme: Liquid cooling, NVMe-oF
