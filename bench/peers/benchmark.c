// benchmark.yaml by hand in C, vectorised across trials: every inner loop runs over a block of
// trials and has no call or branch in it. That is why exp, log and the normal draws are written
// out here. They are good to about 1e-12.

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { BLOCK = 128, LANES = 8, MONTHS = 60, STEPS = 2048 };

#define INLINE static inline __attribute__((always_inline))
#define EACH(i, count) _Pragma("omp simd") for (int i = 0; i < (count); i++)

static const double GPUS = 512, IT_KW = 588.8, STALL = 70 / 3600.0, RESTART = 1 / 3.0, SAVE = 14;
static const double Z_90 = 1.2815515655446004;

// PERT quantiles at normal scores from -6 to 6.
typedef struct {
  double utilization[STEPS + 1], resale[STEPS + 1], server[STEPS + 1], rollback[STEPS + 1];
} Tables;

// Independent xoshiro256+ generators side by side, which need no 64-bit multiply.
typedef struct {
  uint64_t a[LANES], b[LANES], c[LANES], d[LANES];
} Random;

// What a trial carries from month to month.
typedef struct {
  double utilization[BLOCK], delay[BLOCK], available[BLOCK], full[BLOCK], trend[BLOCK];
  double power[BLOCK], wear[BLOCK], staff[BLOCK], capex[BLOCK], residual[BLOCK];
  double rent[BLOCK], walk[BLOCK], opex[BLOCK], useful[BLOCK], cum[BLOCK], npv[BLOCK];
  double behind[BLOCK];
#ifdef EVERY_OUTPUT
  double servers[BLOCK], kw[BLOCK], interval[BLOCK], repairs[BLOCK];
  double drawn[BLOCK], electricity[BLOCK], burst[BLOCK], rented[BLOCK];
#endif
} Trials;

typedef struct {
  double half_variance, colocation, wage, discount;
} Month;

INLINE uint64_t to_bits(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

INLINE double from_bits(uint64_t bits) {
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

INLINE double least(double a, double b) { return a < b ? a : b; }
INLINE double most(double a, double b) { return a > b ? a : b; }

// Taylor's series about the nearest multiple of ln 2.
INLINE double quick_exp(double x) {
  double shifted = x * M_LOG2E + 0x1.8p52;
  double r = x - (shifted - 0x1.8p52) * M_LN2, r2 = r * r;
  double even = 1 / 24.0 + r2 * (1 / 720.0 + r2 * (1 / 40320.0 + r2 * (1 / 3628800.0)));
  double odd = 1 / 6.0 + r2 * (1 / 120.0 + r2 * (1 / 5040.0 + r2 * (1 / 362880.0)));
  double sum = 1 + r + r2 * (0.5 + r * odd + r2 * even);
  return from_bits(to_bits(sum) + (to_bits(shifted) << 52));
}

// The series for atanh, on a mantissa between sqrt(1/2) and sqrt(2).
INLINE double quick_log(double x) {
  uint64_t exponent = (to_bits(x) + to_bits(1) - to_bits(M_SQRT1_2)) >> 52;
  double mantissa = from_bits(to_bits(x) - (exponent << 52) + to_bits(1));
  double s = (mantissa - 1) / (mantissa + 1), q = s * s;
  double tail = 2 / 7.0 + q * (2 / 9.0 + q * (2 / 11.0 + q * (2 / 13.0)));
  double power = from_bits(exponent | to_bits(0x1p52)) - (0x1p52 + 1023);
  return power * M_LN2 + s * (2 + q * (2 / 3.0 + q * (2 / 5.0 + q * tail)));
}

INLINE double lookup(const double *table, double z) {
  double x = (least(most(z, -6), 5.999) + 6) * (STEPS / 12.0);
  int i = (int)x;
  return table[i] + (x - i) * (table[i + 1] - table[i]);
}

INLINE double lognormal(double p10, double p90, double z) {
  return sqrt(p10 * p90) * quick_exp(log(p90 / p10) / (2 * Z_90) * z);
}

INLINE double triangular(double min, double mode, double max, double u) {
  int rising = u * (max - min) < mode - min;
  double root = sqrt((max - min) * (rising ? u * (mode - min) : (1 - u) * (max - mode)));
  return rising ? min + root : max - root;
}

INLINE double partner(double z, double rank, double own) {
  double r = 2 * sin(M_PI * rank / 6);
  return r * z + sqrt(1 - r * r) * own;
}

static uint64_t splitmix(uint64_t *state) {
  uint64_t z = *state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

// Fills a block with values in (0, 1].
static void uniforms(Random *restrict r, double *restrict out) {
  for (int start = 0; start < BLOCK; start += LANES) {
    EACH(i, LANES) {
      uint64_t a = r->a[i], b = r->b[i], c = r->c[i] ^ a, d = r->d[i] ^ b;
      out[start + i] = 2 - from_bits((a + r->d[i]) >> 12 | to_bits(1));
      r->a[i] = a ^ d;
      r->b[i] = b ^ c;
      r->c[i] = c ^ b << 17;
      r->d[i] = d << 45 | d >> 19;
    }
  }
}

// Box and Muller's method. The series give a quarter of the angle, which is then doubled twice.
static void normals(Random *restrict r, double *restrict out) {
  uniforms(r, out);
  EACH(i, BLOCK / 2) { out[i] = sqrt(-2 * quick_log(out[i])); }
  EACH(i, BLOCK / 2) {
    double x = (out[BLOCK / 2 + i] - 0.5) * M_PI_2, q = x * x;
    double s = 1 / 362880.0 + q * (-1 / 39916800.0 + q * (1 / 6227020800.0));
    double c = 1 / 40320.0 + q * (-1 / 3628800.0 + q * (1 / 479001600.0));
    s = x * (1 + q * (-1 / 6.0 + q * (1 / 120.0 + q * (-1 / 5040.0 + q * s))));
    c = 1 + q * (-0.5 + q * (1 / 24.0 + q * (-1 / 720.0 + q * c)));
    double half_sine = 2 * s * c, half_cosine = 1 - 2 * s * s;
    out[BLOCK / 2 + i] = out[i] * 2 * half_sine * half_cosine;
    out[i] *= 1 - 2 * half_sine * half_sine;
  }
}

static void start(Random *restrict random, const Tables *restrict tables, Trials *restrict t) {
  double z[9][BLOCK], u[3][BLOCK], rollback[BLOCK];
  for (int k = 0; k < 9; k++) normals(random, z[k]);
  for (int k = 0; k < 3; k++) uniforms(random, u[k]);
  EACH(i, BLOCK) {
    t->capex[i] = 64 * lookup(tables->server, z[4][i]);
    t->utilization[i] = lookup(tables->utilization, z[0][i]);
#ifdef EVERY_OUTPUT
    t->servers[i] = t->capex[i];
#endif

    t->residual[i] = t->capex[i] * lookup(tables->resale, partner(z[1][i], 0.6, z[3][i]));
    rollback[i] = lookup(tables->rollback, z[8][i]);
  }
  EACH(i, BLOCK) {
    t->rent[i] = lognormal(2.4, 3.8, partner(z[0][i], 0.3, z[2][i])) * (1 / 0.85);
    t->trend[i] = quick_exp(quick_log(0.88 + 0.05 * z[1][i]) * (1 / 12.0));
    t->delay[i] = triangular(0, 1, 4, u[0][i]);
    t->capex[i] += triangular(2.2e6, 2.6e6, 3.4e6, u[1][i]) + 900e3;
    t->staff[i] = (230e3 + 25e3 * z[5][i]) / 4;
    t->power[i] = IT_KW * 730 * (1.2 + 0.2 * u[2][i]) * lognormal(0.07, 0.13, z[6][i]);
    t->walk[i] = t->opex[i] = t->useful[i] = t->behind[i] = 0;
    t->cum[i] = t->npv[i] = -t->capex[i];
#ifdef EVERY_OUTPUT
    t->kw[i] = IT_KW * (1.2 + 0.2 * u[2][i]);
    t->drawn[i] = t->electricity[i] = t->burst[i] = t->rented[i] = 0;
#endif
  }
  EACH(i, BLOCK) {
    double gpu_rate = lognormal(1 / 80e3, 1 / 25e3, z[7][i]);
    double rate = GPUS * gpu_rate - quick_log(1 - rollback[i]) * (1 / 24.0);
    double restarts = quick_exp(rate * RESTART);
    double k = SAVE * rate / (GPUS * 0.85 * t->rent[i] * restarts);
    // The series for Lambert's W about its branch point.
    double p = sqrt(2 - 2 * (1 - k) * quick_exp(-rate * STALL));
    double tail = -43 / 540.0 + p * (769 / 17280.0 - p * (221 / 8505.0));
    double interval = p * (1 + p * (-1 / 3.0 + p * (11 / 72.0 + p * tail))) / rate;
    interval = least(most(interval, 1 / 3600.0), 168);
    double saves = rate / (restarts * (quick_exp(rate * (interval + STALL)) - 1));
    t->full[i] = GPUS * 730 * interval * saves;
    t->available[i] = 1 / (1 + 192 * gpu_rate);
    t->wear[i] = 730 * (GPUS * 1500 * gpu_rate + SAVE * saves);
#ifdef EVERY_OUTPUT
    t->interval[i] = 60 * interval;
    t->repairs[i] = 730 * GPUS * 1500 * gpu_rate;
#endif
  }
}

static void advance(Random *restrict random, int number, Month month, Trials *restrict t) {
  double shock[BLOCK], factor[BLOCK];
  normals(random, shock);
  EACH(i, BLOCK) {
    factor[i] = quick_exp(t->walk[i] - month.half_variance);
    t->walk[i] = pow(0.5, 1 / 12.0) * t->walk[i] + 0.2 / sqrt(12) * shock[i];
  }
  EACH(i, BLOCK) {
    double age = most(number - t->delay[i], 0), live = least(age, 1);
    double wanted = t->utilization[i] * (0.5 + 0.125 * least(age, 4));
    double load = least(wanted, t->available[i]);
    double busy = live * load, work = t->full[i] * busy;
    double cost = t->power[i] * live * (0.3 + 0.7 * load) * factor[i] + t->wear[i] * busy;
    cost += t->staff[i] * month.wage + t->capex[i] * (0.015 / 12) + month.colocation;
    double cash = work * t->rent[i] - cost, cum = t->cum[i] + cash;
    t->opex[i] += cost;
    t->useful[i] += work;
    t->cum[i] = cum;
    t->npv[i] += cash * month.discount;
    t->behind[i] = most(t->behind[i], cum < 0 ? number : 0);
#ifdef EVERY_OUTPUT
    double drawn = live * (0.3 + 0.7 * load), rent = t->full[i] * t->rent[i];
    t->drawn[i] += drawn;
    t->electricity[i] += drawn * factor[i];
    t->burst[i] += (wanted - busy) * rent;
    t->rented[i] += wanted * rent * month.discount;
#endif
    t->rent[i] *= t->trend[i];
  }
}

static Random seeded(uint64_t seed) {
  Random random;
  for (int i = 0; i < LANES; i++) {
    random.a[i] = splitmix(&seed);
    random.b[i] = splitmix(&seed);
    random.c[i] = splitmix(&seed);
    random.d[i] = splitmix(&seed);
  }
  return random;
}

static void plan(Month *months) {
  for (int m = 0; m < MONTHS; m++) {
    double variance = 0.04 / 12 * (1 - pow(0.5, m / 6.0)) / (1 - pow(0.5, 1 / 6.0));
    months[m] = (Month){variance / 2, IT_KW * 140 * pow(1.03, m / 12.0), pow(1.04, m / 12.0),
                        pow(1.1, -(m + 1) / 12.0)};
  }
}

// Fills four rows: tco, npv, payback_month (MONTHS + 1 for never), cost_per_useful_gpu_hour.
void simulate(size_t trials, uint64_t seed, const Tables *tables, double *out) {
  Random random = seeded(seed);
  Month months[MONTHS];
  plan(months);
  _Alignas(64) Trials t;
  for (size_t first = 0; first < trials; first += BLOCK) {
    start(&random, tables, &t);
    for (int m = 0; m < MONTHS; m++) advance(&random, m + 1, months[m], &t);
    int count = trials - first < BLOCK ? (int)(trials - first) : BLOCK;
    EACH(i, count) {
      double tco = t.capex[i] + t.opex[i] - t.residual[i];
      out[first + i] = tco;
      out[trials + first + i] = t.npv[i] + t.residual[i] * months[MONTHS - 1].discount;
      out[2 * trials + first + i] = t.behind[i] + 1;
      out[3 * trials + first + i] = tco / t.useful[i];
    }
  }
}
