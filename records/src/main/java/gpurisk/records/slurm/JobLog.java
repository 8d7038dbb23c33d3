package gpurisk.records.slurm;

import gpurisk.problems.Parameter;
import gpurisk.records.table.Cells;
import gpurisk.records.table.DateColumn;
import gpurisk.records.table.Durations;
import gpurisk.records.table.RecordFile;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import gpurisk.records.table.SkippedRows;
import gpurisk.records.table.Timestamp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Streams the jobs in a {@code sacct} export. Steps, jobs that never ran and repeats are skipped.
 */
public final class JobLog {
  /**
   * One run of a job. A job that was requeued or resized has several. Times are seconds from 1970.
   *
   * @param end infinite for a job that was still running
   * @param gpus 0 for a job that held none; it still shows that the cluster was being recorded
   * @param nodes the nodes that it ran on, or empty when the export doesn't say
   * @param continued whether this is more of a run that has already been handed over
   */
  public record Job(
      int line,
      double start,
      double end,
      double gpus,
      boolean nodeFailed,
      String nodes,
      boolean continued) {
    Job part(double from, double to) {
      return new Job(line, from, to, gpus, nodeFailed && to == end, nodes, true);
    }
  }

  private record Running(Job job, String key, String id) {}

  private static final String STEP = "a job step, which runs within its job's allocation";
  private static final int MOST_CLUSTERS = 100;
  private static final double FIRST_YEAR = 366 * Timestamp.DAY;

  private final RecordTable table;
  private final JobColumns columns;
  private final DateColumn starts;
  private final DateColumn ends;
  private final SkippedRows skips = new SkippedRows();
  private final FingerprintSet seen = new FingerprintSet();
  private final Map<Long, Running> running = new LinkedHashMap<>();
  private final SeenRuns runs;
  private final RunawayJobCheck runaways = new RunawayJobCheck();
  private final Set<String> clusters = new TreeSet<>();
  private final boolean idsAreFloats;
  private String lastId = "";
  private double lastStart;
  private double lastEnd;
  private boolean slices;
  private long stateless;
  private long unreadable;

  private JobLog(RecordFile source) {
    table = RecordTable.open(source, "JobID");
    columns = JobColumns.of(table);
    starts = new DateColumn(table, columns.start());
    ends = new DateColumn(table, columns.end());
    runs = new SeenRuns(source.file().toFile().length());
    // No export holds step 0 of every job and nothing else: a data frame has written 101 as 101.0.
    idsAreFloats = table.sample().stream().allMatch(row -> row.cell(columns.id()).endsWith(".0"));
  }

  /** Hands each job to {@code action}, and returns the account of the reading. */
  public static JobLog read(RecordFile source, Consumer<Job> action) {
    JobLog log = new JobLog(source);
    log.table.forEach(log.skips, row -> log.take(log.columns.mend(row, log.table), action));
    // Joined exports show a job as running in one and finished in the next, so these come last.
    log.running.forEach(
        (fingerprint, job) -> log.offer(fingerprint, job.job(), job.key(), job.id(), true, action));
    return log;
  }

  public SkippedRows skips() {
    return skips;
  }

  /** Returns how many of the skipped rows may have been jobs that held GPUs. */
  public long unreadable() {
    return unreadable;
  }

  /** Returns what the user should know about the reading. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(table.notes());
    if (seen.isFull()) {
      notes.add("Only the first 6 million jobs are checked for being listed twice.");
    }
    return notes;
  }

  /** Returns reasons to doubt the jobs, or that they and {@code --gpus} describe the same GPUs. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(table.warnings());
    runaways.warning().ifPresent(warnings::add);
    if (stateless > 0) {
      warnings.add(
          "Jobs with no State count as not failed, so the failure rate may be too low: "
              + stateless
              + ".");
    }
    if (slices) {
      warnings.add(
          "Some jobs hold MIG slices. Each slice counts as a GPU, so "
              + Parameter.GPUS
              + " must count them too.");
    }
    if (clusters.size() > 1) {
      warnings.add(
          "The jobs ran on several clusters: %s. %s must count them all, or choose one with %s %s."
              .formatted(
                  Cells.list(clusters.stream().map(Cells::quote).toList()),
                  Parameter.GPUS,
                  Parameter.WHERE,
                  Cells.quote(table.label(columns.cluster()) + "=" + clusters.iterator().next())));
    }
    return warnings;
  }

  private void take(Row row, Consumer<Job> action) {
    if (!table.isAligned(row, skips)) {
      unreadable++;
      return;
    }
    String id = row.cell(columns.id());
    String state = row.cell(columns.state()).toUpperCase(Locale.ROOT);
    if (id.indexOf('.') >= 0 && !idsAreFloats) {
      skips.record(STEP, row.line(), id);
      return;
    }
    double start = starts.instant(row);
    if (!(start >= FIRST_YEAR) || state.startsWith("PENDING") || state.startsWith("REVOKED")) {
      boolean garbled = Double.isNaN(start) && !Cells.isMissing(row.cell(columns.start()));
      unreadable += garbled ? 1 : 0;
      skips.record(
          garbled ? "Start is not a date" : "a job that never started",
          row.line(),
          garbled ? row.cell(columns.start()) : id);
      return;
    }
    double end = end(row, start, state);
    String resources = row.cell(columns.resources());
    double gpus = JobColumns.gpus(resources);
    if (Double.isNaN(end) || end < start - 3600 || Double.isNaN(gpus)) {
      String reason =
          Double.isNaN(gpus)
              ? "the count of GPUs is not a number"
              : Double.isNaN(end) ? "no End, and not running" : "End is before Start";
      unreadable++;
      skips.record(reason, row.line(), id);
      return;
    }
    // A spreadsheet turns step 101.0 into 101. Unlike a requeued run, it lies within its job,
    // but for the time that it takes to die.
    String key = columns.cluster() < 0 ? id : row.cell(columns.cluster()) + " " + id;
    if (key.equals(lastId) && start > lastStart && start < lastEnd && end < lastEnd + 3600) {
      skips.record(STEP, row.line(), id);
      return;
    }
    lastId = key;
    lastStart = start;
    lastEnd = end;
    slices |= resources.contains("gb=") && resources.contains("g.");
    if (gpus > 0 && columns.cluster() >= 0 && clusters.size() < MOST_CLUSTERS) {
      clusters.add(row.cell(columns.cluster()));
    }
    stateless += gpus > 0 && Cells.isMissing(state) ? 1 : 0;
    boolean failed = state.startsWith("NODE_FAIL") || state.equals("NF");
    // When the clocks go back, a short job can end up to an hour before it starts.
    Job job =
        new Job(
            row.line(),
            start,
            Math.max(start, end),
            gpus,
            failed,
            row.cell(columns.nodes()),
            false);
    runaways.add(job, isRunning(state));
    long fingerprint = FingerprintSet.of(key, start);
    if (!isRunning(state) || !Cells.isMissing(row.cell(columns.end()))) {
      offer(fingerprint, job, key, id, isRunning(state), action);
    } else if (running.put(fingerprint, new Running(job, key, id)) != null) {
      repeated(job, id);
    }
  }

  private double end(Row row, double start, String state) {
    double end = columns.end() < 0 ? Double.NaN : ends.instant(row);
    if (!Double.isNaN(end)) {
      return end;
    }
    String elapsed = row.cell(columns.elapsed());
    double seconds =
        elapsed.matches("\\d{1,9}")
            ? Long.parseLong(elapsed)
            : 3600 * Durations.clock(elapsed, true);
    if (!Double.isNaN(seconds) && (columns.end() < 0 || isRunning(state))) {
      return start + Math.rint(seconds);
    }
    return isRunning(state) ? Double.POSITIVE_INFINITY : Double.NaN;
  }

  private static boolean isRunning(String state) {
    return state.startsWith("RUNNING") || state.startsWith("SUSPENDED") || state.equals("R");
  }

  private void offer(
      long fingerprint, Job job, String key, String id, boolean unfinished, Consumer<Job> action) {
    List<SeenRuns.Stretch> listed = job.gpus() > 0 ? runs.add(key, job, unfinished) : List.of();
    if (!seen.add(fingerprint) || !listed.isEmpty()) {
      List<Job> rest = listed.isEmpty() ? List.of() : SeenRuns.rest(job, listed);
      rest.forEach(action);
      if (rest.isEmpty()) {
        repeated(job, id);
      }
      return;
    }
    if (job.gpus() == 0) {
      skips.record("a job with no GPUs", job.line(), id);
    }
    action.accept(job);
  }

  private void repeated(Job job, String id) {
    skips.record("the same run of a job as another row", job.line(), id);
  }
}
