# Saving hourly keeps 1 / (6 * (exp((1 + 30 / 3600) / 6) - 1)) = 91.1% of the time.
#> gpurisk checkpoint --job-mtbf-hours 6 --stall-seconds 30 --step-seconds 3600 --seed 1
#> says 60.0 minutes, which is outside the band and wastes 8.9%
#> gpurisk checkpoint --job-mtbf-hours 6 --stall-seconds 30 --step-seconds 6 --seed 1 --format json
#> warnings is []
