#!/usr/bin/env bash
#SBATCH --job-name=gpurisk-merge
#
# Puts the array's shards together: merge.sbatch SHARDS FOLDER
set -euo pipefail

folder=$2
files=()
for ((shard = 1; shard <= $1; shard++)); do
  files+=("$folder/$shard.shard")
done

# The JSON comes last, so that it marks the folder as finished.
exec "${GPURISK:-gpurisk}" merge "${files[@]}" \
  --out "$folder/result.html" --out "$folder/result.csv" --out "$folder/result.json"
