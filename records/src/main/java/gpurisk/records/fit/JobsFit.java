package gpurisk.records.fit;

import gpurisk.problems.Code;
import gpurisk.problems.Parameter;
import gpurisk.records.fit.FormulaWriter.Support;
import gpurisk.records.slurm.JobLog;
import gpurisk.records.table.RecordFile;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's utilization and failure rate, from Slurm's accounting.
 *
 * @param jobs the runs that held GPUs within the window
 * @param utilization GPU-hours allocated over GPU-hours in the window
 * @param level the long-run utilization
 * @param months each calendar month's utilization, weighted by its hours in the window
 * @param periods the means that the level rests on
 * @param failures node failures per GPU-year of running jobs
 */
public record JobsFit(
    long jobs,
    double gpuHours,
    double utilization,
    FittedRange level,
    List<PeriodMean> months,
    List<PeriodMean> periods,
    EventRate failures,
    LocalDate from,
    LocalDate to,
    String yaml,
    Basis basis)
    implements Fit {

  /** A change of the clocks adds an hour to a day, which is 4% of it. */
  private static final double OVERFULL = 1.05;

  private static final int MANY_JOBS = 30;

  /** Longer than a shutdown for maintenance or a holiday. */
  private static final int LONG_GAP_DAYS = 14;

  /**
   * Reads and fits an export.
   *
   * @param gpus the cluster's GPUs, busy or not
   * @param from the window's first day, or null for the first job's start
   * @param to the day at whose start the window ends, or null for the last job's end
   */
  public static JobsFit of(
      RecordFile source, double gpus, @Nullable LocalDate from, @Nullable LocalDate to) {
    if (from != null && to != null && !from.isBefore(to)) {
      throw Parameter.TO.refuse(
          Code.CONFLICTING_ARGUMENTS, to + " must be after " + Parameter.FROM + " " + from);
    }
    Occupancy held =
        new Occupancy(
            from == null ? Double.NEGATIVE_INFINITY : from.toEpochDay() * PeriodMean.DAY,
            to == null ? Double.POSITIVE_INFINITY : to.toEpochDay() * PeriodMean.DAY);
    JobLog log = JobLog.read(source, held);
    List<PeriodMean> days = held.jobs() > 0 && held.end() > held.start() ? held.days() : List.of();
    double gpuHours = days.stream().mapToDouble(day -> day.mean() * day.weight()).sum();
    if (!(gpuHours > 0)) {
      throw source.refuse(
          Code.INVALID_RECORDS,
          (held.outside() == 0 && held.jobs() == 0 && log.skips().records() == 0
                  ? "too few rows: the export has no jobs."
                  : held.outside() > 0
                      ? "no job held a GPU between " + Parameter.FROM + " and " + Parameter.TO + "."
                      : "no job held a GPU for any time. AllocTRES lists GPUs only if slurm.conf"
                          + " has AccountingStorageTRES=gres/gpu.")
              + log.skips().explanation());
    }
    double hours = (held.end() - held.start()) / 3600;
    double utilization = gpuHours / gpus / hours;
    List<PeriodMean> months = means(days, gpus, PeriodMean::monthIndex);
    List<PeriodMean> periods =
        means(
            days,
            gpus,
            hours < 5 * 24
                ? time -> (int) (time / PeriodMean.DAY)
                : PeriodMean.stretches(days.getFirst().index() * PeriodMean.DAY, held.end()));
    List<String> warnings = warnings(held, days, gpus);
    warnings.addAll(log.warnings());
    if (log.unreadable() > 0) {
      warnings.add(
          "Rows that could not be read are left out, so utilization may be too low: "
              + log.unreadable()
              + ".");
    }
    if (utilization > 1.005) {
      throw source.refuse(
          Code.INVALID_RECORDS,
          "the jobs held %s GPUs on average, more than %s %s. Give the whole cluster's GPUs, or choose a partition with %s."
              .formatted(
                  FormulaWriter.number(utilization * gpus, 4),
                  Parameter.GPUS,
                  FormulaWriter.exact(gpus),
                  Parameter.WHERE));
    }
    FittedRange level =
        Support.SHARE.narrow(new FittedRange(utilization, utilization, utilization));
    if (periods.size() >= 3) {
      level = centred(Autoregression.of(PeriodMean.withoutStubs(periods)).level(), utilization);
    } else {
      warnings.add("Under three days give no range for utilization, only this one figure.");
    }
    EventRate failures = EventRate.of(held.failurePositions(days), gpuHours / 8760);
    LocalDate first = PeriodMean.date(held.start());
    LocalDate last = PeriodMean.date(held.end() - 1);
    YamlSnippet yaml = new YamlSnippet(Basis.name(source), last);
    String jobs = String.format(Locale.ROOT, "%,d jobs, %s to %s", held.jobs(), first, last);
    yaml.line(0, "demand:")
        .field(
            1,
            "utilization",
            FormulaWriter.of(level, Support.SHARE),
            "Allocated share of "
                + FormulaWriter.exact(gpus)
                + " GPUs, not useful work: "
                + jobs
                + ".")
        .line(0, "reliability:")
        .field(
            1,
            "failures_per_gpu_year",
            failures.formula(),
            String.format(
                Locale.ROOT, "%,d NODE_FAIL in %,.0f GPU-hours.", failures.events(), gpuHours));
    Basis basis = new Basis(Basis.name(source), log.skips(), notes(log, held, failures), warnings);
    return new JobsFit(
        held.jobs(),
        gpuHours,
        utilization,
        level,
        months,
        periods,
        failures,
        first,
        last,
        yaml.toString(),
        basis);
  }

  /** Keeps the width, about the figure that anyone can check against the export. */
  private static FittedRange centred(FittedRange level, double utilization) {
    double half = (level.p90() - level.p10()) / 2;
    return Support.SHARE.narrow(
        new FittedRange(utilization - half, utilization, utilization + half));
  }

  private static List<PeriodMean> means(
      List<PeriodMean> days, double gpus, DoubleToIntFunction stretch) {
    return PeriodMean.means(
        days.stream().mapToDouble(PeriodMean::start).toArray(),
        days.stream().mapToDouble(day -> day.mean() / gpus).toArray(),
        days.stream().mapToDouble(PeriodMean::weight).toArray(),
        stretch);
  }

  private static List<String> warnings(Occupancy held, List<PeriodMean> days, double gpus) {
    List<String> warnings = new ArrayList<>();
    double span = (held.end() - held.start()) / PeriodMean.DAY;
    if (span < PeriodMean.THREE_MONTHS_IN_DAYS) {
      warnings.add(PeriodMean.tooShort(span));
    }
    days.stream()
        .filter(day -> day.mean() > OVERFULL * gpus)
        .findFirst()
        .ifPresent(
            day ->
                warnings.add(
                    "On %s jobs held %s GPUs on average, more than %s. The cluster was larger, or jobs shared GPUs."
                        .formatted(
                            PeriodMean.date(day.start()),
                            FormulaWriter.number(day.mean(), 4),
                            Parameter.GPUS)));
    if (held.jobs() >= MANY_JOBS && held.fringe() > 0.05) {
      warnings.add(
          "Only a few long jobs reach the ends of the window, so utilization may be too low. Export"
              + " with --truncate, or give the export's dates as "
              + Parameter.FROM
              + " and "
              + Parameter.TO
              + ".");
    }
    List<PeriodMean> gap = Occupancy.longestGap(days);
    if (held.jobs() >= MANY_JOBS && gap.size() > LONG_GAP_DAYS) {
      warnings.add(
          "No job held a GPU from %s to %s, and those days count as idle. If the export misses them, add them, or leave them out with %s or %s."
              .formatted(
                  PeriodMean.date(gap.getFirst().start()),
                  PeriodMean.date(gap.getLast().start()),
                  Parameter.FROM,
                  Parameter.TO));
    }
    if (held.emptyDays() > Math.max(1, 0.05 * span)) {
      warnings.add(
          FormulaWriter.rough(held.emptyDays())
              + " days between "
              + Parameter.FROM
              + " and "
              + Parameter.TO
              + " lie beyond every job in the export. They count as"
              + " idle.");
    }
    return warnings;
  }

  private static List<String> notes(JobLog log, Occupancy held, EventRate failures) {
    List<String> notes = new ArrayList<>(log.notes());
    notes.add(
        "Allocated hours are not useful hours: a job that holds a GPU counts whether or not it"
            + " computes, and whether or not its work is kept.");
    notes.add(
        "NODE_FAIL misses faults that end a job as FAILED or leave it hanging, so the true failure"
            + " rate is higher. A fault log is better evidence.");
    notes.add(failures.remark());
    if (held.running() > 0) {
      notes.add(
          "Jobs that were still running count to the end of the window: " + held.running() + ".");
    }
    if (held.outside() > 0) {
      notes.add(
          "Jobs outside "
              + Parameter.FROM
              + " and "
              + Parameter.TO
              + " are left out: "
              + held.outside()
              + ".");
    }
    notes.removeIf(String::isEmpty);
    return notes;
  }
}
