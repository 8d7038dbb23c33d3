package gpurisk.models.declare;

/** What a number measures, which decides how it is shown. */
public enum Unit {
  NUMBER,
  COUNT,
  MONEY,
  /** A share or a yearly rate, in which 1 is 100%. */
  SHARE,
  /** 1 or 0 in each trial, so that its mean is a probability. */
  TRUTH,
  SECONDS,
  MINUTES,
  HOURS,
  DAYS,
  MONTHS,
  GPU_HOURS,
  KWH
}
