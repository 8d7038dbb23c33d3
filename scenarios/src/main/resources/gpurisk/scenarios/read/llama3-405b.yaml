# Llama 3 405B on 16,384 H100s, with its published work and failure rate.
#
#   gpurisk run llama3-405b
#   gpurisk checkpoint llama3-405b
#
# The report gives no save time, restart time or price. Those are illustrative.
format: 1
model: training
name: Llama 3 405B
currency: USD

training:
  gpus:
    value: 16384
    source: Llama 3 report, 2024
    status: known
  tokens:
    value: 15.6T
    source: Llama 3 report, 2024
    status: known
  parameters:
    value: 405B
    source: Llama 3 report, 2024
    status: known
  peak_tflops:
    value: 989
    source: NVIDIA, H100 dense BF16
    status: known
  mfu:
    value: pert(36%, 38.2%, 40.5%)
    label: share of peak speed achieved (MFU)
    source: The published 30.84M GPU-hours are 34.5% of peak. The range is illustrative.
    status: estimated
    note: Those hours include failures and saves, which this model adds, so 34.5% / 90.4%.
  price_per_gpu_hour:
    value: lognormal(p10=2.00, p90=3.20)
    label: rent of a GPU-hour
    source: Illustrative. Meta owned the GPUs.
    status: estimated

reliability:
  # A count of 419 leaves the rate uncertain by about 5%.
  failures_per_gpu_year:
    value: gamma(419, 1) / (16384 * 54 / 365)
    label: faults of one GPU in a year
    source: Llama 3 report, 2024. 419 unexpected interruptions in 54 days.
    status: known
  restart_minutes:
    value: 5
    source: Illustrative
    status: estimated

checkpoint:
  interval_minutes: optimal
  stall_seconds:
    value: 30
    source: Illustrative
    status: estimated

outputs:
  # The report's own claim.
  goodput_above_90_percent:
    value: goodput > 90%
    label: goodput above 90%

cases:
  slow_recovery:
    reliability.restart_minutes: 20
    checkpoint.stall_seconds: 120
  asynchronous_saves:
    checkpoint.stall_seconds: 3
    checkpoint.persist_seconds: 60
  # Illustrative: the same number of faults, in bursts.
  bursts:
    reliability.failure_shape: 0.6

report:
  request: Approve the budget and the schedule for the training run.
  headline: [goodput, goodput_above_90_percent]
  labels:
    bursts: Faults in bursts
