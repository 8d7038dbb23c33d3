// benchmark.c with all that gpurisk gives for the scenario: every output and category of cost, each
// with its moments, extremes and percentiles. As there, no trial is kept: values are counted in
// even buckets, placed by the first trials. Those beyond them only add to the end ones.

#define EVERY_OUTPUT
#include <stdlib.h>

#include "benchmark.c"

enum { COLUMNS = 23, BUCKETS = 1 << 16, PILOT = 4096, PERCENTILES = 11, FIGURES = 5 + PERCENTILES };

static const double PERCENTS[PERCENTILES] = {1, 5, 10, 25, 50, 70, 75, 80, 90, 95, 99};

// Counts are bytes, to stay in the cache, and carry into `wraps`.
typedef struct {
  double low, per_unit, sum, squares, min, max;
  uint8_t counts[BUCKETS];
  uint32_t wraps[BUCKETS];
} Tally;

// Fills a block of each column, in the order of summary_c.py.
static void block(Random *restrict random, const Tables *restrict tables, const Month *months,
                  double (*restrict c)[BLOCK]) {
  _Alignas(64) Trials t;
  double wages = 0, colocation = 0;
  start(random, tables, &t);
  for (int m = 0; m < MONTHS; m++) {
    advance(random, m + 1, months[m], &t);
    wages += months[m].wage;
    colocation += months[m].colocation;
  }
  EACH(i, BLOCK) {
    double tco = t.capex[i] + t.opex[i] - t.residual[i], busy = t.useful[i] / t.full[i];
    double npv = t.npv[i] + t.residual[i] * months[MONTHS - 1].discount;
    c[0][i] = tco;
    c[1][i] = t.capex[i];
    c[2][i] = t.opex[i];
    c[3][i] = t.residual[i];
    c[4][i] = tco / t.useful[i];
    c[5][i] = npv;
    c[6][i] = t.behind[i] + 1;
    c[7][i] = (t.cum[i] + t.residual[i]) / MONTHS;
    c[8][i] = t.rented[i] - npv;
    c[9][i] = t.burst[i];
    c[10][i] = t.useful[i];
    c[11][i] = 730 * t.kw[i] * t.drawn[i];
    c[12][i] = t.full[i] / (GPUS * 730);
    c[13][i] = t.interval[i];
    c[14][i] = t.servers[i];
    c[15][i] = t.capex[i] - t.servers[i] - 900e3;
    c[16][i] = 900e3 + (t.wear[i] - t.repairs[i]) * busy;
    c[17][i] = colocation;
    c[18][i] = t.power[i] * t.electricity[i];
    c[19][i] = t.staff[i] * wages;
    c[20][i] = t.capex[i] * (0.015 / 12 * MONTHS);
    c[21][i] = t.repairs[i] * busy;
    c[22][i] = -t.residual[i];
  }
}

static void widen(Tally *restrict tally, const double *restrict values, int count) {
  double min = tally->min, max = tally->max;
#pragma omp simd reduction(min : min) reduction(max : max)
  for (int i = 0; i < count; i++) {
    min = least(min, values[i]);
    max = most(max, values[i]);
  }
  tally->min = min;
  tally->max = max;
}

static void record(Tally *restrict tally, const double *restrict values, int count) {
  int buckets[BLOCK];
  double sum = 0, squares = 0;
  widen(tally, values, count);
#pragma omp simd reduction(+ : sum, squares)
  for (int i = 0; i < count; i++) {
    double above = values[i] - tally->low;
    sum += above;
    squares += above * above;
    buckets[i] = (int)least(most(above * tally->per_unit + 0.5, 0), BUCKETS - 1);
  }
  tally->sum += sum;
  tally->squares += squares;
  if (tally->min == tally->max) {
    int total = tally->counts[buckets[0]] + count;
    tally->counts[buckets[0]] = (uint8_t)total;
    tally->wraps[buckets[0]] += total / 256;
    return;
  }
  for (int i = 0; i < count; i++) {
    if (++tally->counts[buckets[i]] == 0) tally->wraps[buckets[i]]++;
  }
}

// The mean, the standard deviation, the extremes, the share below the last bucket, and the
// percentiles.
static void figures(const Tally *tally, double trials, double *out) {
  double mean = tally->sum / trials, seen = 0;
  out[0] = tally->low + mean;
  out[1] = sqrt(most(tally->squares / trials - mean * mean, 0));
  out[2] = tally->min;
  out[3] = tally->max;
  for (int bucket = 0, next = 0; seen < trials; bucket++) {
    out[4] = seen / trials;
    seen += tally->counts[bucket] + 256.0 * tally->wraps[bucket];
    for (; next < PERCENTILES && seen >= PERCENTS[next] / 100 * trials; next++) {
      out[5 + next] = tally->low + bucket / tally->per_unit;
    }
  }
}

// Fills a row of figures for each column. Returns 0, or 1 if there is no memory.
int summarise(size_t trials, uint64_t seed, const Tables *tables, double *out) {
  Tally *tallies = calloc(COLUMNS, sizeof *tallies);
  if (!tallies) return 1;
  Month months[MONTHS];
  plan(months);
  _Alignas(64) double columns[COLUMNS][BLOCK];
  Random random = seeded(seed);
  for (int first = 0; first < PILOT; first += BLOCK) {
    block(&random, tables, months, columns);
    for (int k = 0; k < COLUMNS; k++) {
      if (first == 0) tallies[k].min = tallies[k].max = columns[k][0];
      widen(&tallies[k], columns[k], BLOCK);
    }
  }
  for (int k = 0; k < COLUMNS; k++) {
    double range = tallies[k].max - tallies[k].min;
    tallies[k].low = tallies[k].min;
    tallies[k].per_unit = range > 0 ? (BUCKETS - 1) / range : 1;
  }
  random = seeded(seed);
  for (size_t first = 0; first < trials; first += BLOCK) {
    block(&random, tables, months, columns);
    int count = trials - first < BLOCK ? (int)(trials - first) : BLOCK;
    for (int k = 0; k < COLUMNS; k++) record(&tallies[k], columns[k], count);
  }
  for (int k = 0; k < COLUMNS; k++) figures(&tallies[k], (double)trials, out + k * FIGURES);
  free(tallies);
  return 0;
}
