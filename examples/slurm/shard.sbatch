#!/usr/bin/env bash
#SBATCH --job-name=gpurisk
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of the array: shard.sbatch SHARDS FOLDER run|sweep SCENARIO [FLAG...]
set -euo pipefail

shards=$1
file=$2/${SLURM_ARRAY_TASK_ID:?}
shift 2

# Slurm sends SIGTERM at a time limit or on preemption, and gpurisk then saves its progress.
exec "${GPURISK:-gpurisk}" "$@" \
  --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$file.shard" --state "$file.state"
