# The whole budget of a 70B training run on 2,048 rented H200s.
#
#   gpurisk run train-70b                     what it costs, and how long it takes
#   gpurisk checkpoint train-70b              what saving every two hours wastes
#   gpurisk run train-70b --case multimodal   another kind of model
#
# The ranges are a trade article's, not market quotes. The manual's page on training says where
# its own totals differ from what its inputs give.
format: 1
model: training
name: A 70B training run
currency: USD

variables:
  dataset_gb:
    value: 40k
    label: size of the dataset
    unit: GB
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
  # The cases raise this. It scales everything that is stored or moved.
  storage_scale:
    value: 1
    label: storage against the base
    source: Illustrative
    status: estimated
  pue:
    value: uniform(1.15, 1.40)
    label: power overhead (PUE)
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated

training:
  gpus:
    value: 2048
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
  price_per_gpu_hour:
    value: triangular(2.90, 3.10, 3.50)
    label: rent of a GPU-hour
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
    note: Spot prices. Reserved is 2.40 to 2.80, and guaranteed 3.80 to 4.50.
  compute_days:
    value: pert(27, 30, 36)
    label: length with no failures
    source: Foundation Model Training Cost Breakdown 2026 gives 30 days. The range is illustrative.
    status: estimated
    note: Its 15T tokens in 30 days would take 120% of the GPUs' peak, so the work is in days.

reliability:
  gpu_mtbf_hours:
    value: lognormal(p10=25k, p90=80k)
    label: time between one GPU's faults
    source: Illustrative, around the Llama 3 report's 50,677. The article counts no hardware faults.
    status: estimated
  rollback_probability_per_day:
    value: uniform(2%, 3%)
    label: daily chance of a rollback
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
  restart_minutes:
    value: 20
    source: Illustrative
    status: estimated

checkpoint:
  interval_minutes:
    value: 120
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
  size_gb:
    value: 700
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
  write_gb_per_second:
    value: uniform(10, 50)
    label: speed of a save
    unit: GB/s
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated
  write_price_per_gb:
    value: 0.02
    source: Foundation Model Training Cost Breakdown 2026
    status: estimated

costs:
  egress:
    category: networking
    quantity:
      value: dataset_gb * storage_scale
      source: Illustrative. The dataset crosses a cloud's edge once.
      status: estimated
    unit_price:
      value: 0.01
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
  # Storage is in GB-months. Hot storage is kept for the run and a month more.
  hot_storage:
    category: storage
    quantity:
      value: 50k * storage_scale * (wall_days / 30 + 1)
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
    unit_price:
      value: triangular(0.08, 0.10, 0.15)
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
  warm_storage:
    category: storage
    quantity:
      value: 200k * storage_scale * 6
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
    unit_price:
      value: triangular(0.01, 0.02, 0.03)
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
  cold_storage:
    category: storage
    quantity:
      value: 50k * storage_scale * 12
      source: Foundation Model Training Cost Breakdown 2026 gives 50 TB. The year is illustrative.
      status: estimated
    unit_price:
      value: triangular(0.001, 0.003, 0.005)
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
  data_passes:
    category: data
    quantity:
      value: choice([3, 4, 5])
      label: passes over the data
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
    unit_price:
      value: 0.50 * dataset_gb
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
  data_synthesis:
    category: data
    cost:
      value: uniform(10k, 50k)
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
  ablations:
    category: experiments
    cost:
      value: uniform(3M, 8M)
      label: cost of experiments
      source: Foundation Model Training Cost Breakdown 2026
      status: estimated
      note: 20 to 50 experiments for one release.

outputs:
  # 700 W a GPU at $0.12 a kWh. The rent already pays for it, so it is shown and not added.
  # The $0 has it shown as money, as `unit: money` would.
  power_within_rent:
    value: max($0, gpu_hours * 0.7 * pue * 0.12)
    label: power, which the rent includes

cases:
  # 40 to 50% fewer FLOPs, and 25 to 35% more storage traffic.
  mixture_of_experts:
    training.compute_days: base * uniform(0.50, 0.60)
    storage_scale: uniform(1.25, 1.35)
    checkpoint.size_gb: base * storage_scale
  # 15% more compute.
  long_context:
    training.compute_days: base * 1.15
  # Illustrative: enough images and audio to take data and storage to 10 to 15% of the budget.
  multimodal:
    storage_scale: uniform(10, 15)
    costs.data_passes.unit_price: base * storage_scale

report:
  request: Approve the budget and the schedule for the training run.
