package gpurisk.records.slurm;

import gpurisk.problems.Code;
import gpurisk.records.table.Amount;
import gpurisk.records.table.CellKind;
import gpurisk.records.table.RecordTable;
import gpurisk.records.table.Row;
import gpurisk.records.table.Separator;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where {@code sacct}'s fields are in an export. Those that it lacks are -1. */
record JobColumns(
    int id,
    int state,
    int start,
    int end,
    int elapsed,
    int resources,
    int nodes,
    int cluster,
    int name) {
  private static final String EXPORT =
      " Export with: sacct --allusers --allocations --duplicates --truncate --parsable2"
          + " --starttime DATE --endtime DATE --format JobID,State,Start,End,AllocTRES,NodeList";
  private static final Pattern RESOURCE = Pattern.compile("[a-z][\\w/:.-]*=\\S*");

  static JobColumns of(RecordTable table) {
    if (table.separator().equals(Separator.SPACES.text())) {
      throw table
          .source()
          .refuse(Code.INVALID_RECORDS, "sacct's aligned columns cut long fields short." + EXPORT);
    }
    boolean headed = table.heading().names().stream().anyMatch(name -> !name.isEmpty());
    List<Integer> dates = table.columns(CellKind.DATE);
    JobColumns columns =
        headed || dates.size() != 2
            ? new JobColumns(
                table.first("job ?id", "job ?id ?raw"),
                table.first("(job ?)?state"),
                table.first("start( ?time)?"),
                table.first("end( ?time)?"),
                table.first("elapsed", "elapsed ?raw"),
                table.first("alloc ?tres", "alloc ?gres", "(alloc |n|num )?gpus"),
                table.first("node ?list"),
                table.first("cluster"),
                table.first("job ?name"))
            : new JobColumns(
                holding(table, "\\d+([_+.]\\w+)*"),
                holding(table, "COMPLETED|FAILED|RUNNING|TIMEOUT|NODE_FAIL|CANCELLED.*"),
                dates.getFirst(),
                dates.getLast(),
                -1,
                holding(table, ".*\\bcpu=\\d.*"),
                -1,
                -1,
                -1);
    List<String> missing = new ArrayList<>();
    int[] needed = {
      columns.id,
      columns.state,
      columns.start,
      Math.max(columns.end, columns.elapsed),
      columns.resources
    };
    List<String> names = List.of("JobID", "State", "Start", "End", "AllocTRES");
    IntStream.range(0, needed.length)
        .filter(i -> needed[i] < 0)
        .forEach(i -> missing.add(names.get(i)));
    if (!missing.isEmpty()) {
      throw table
          .source()
          .refuse(
              Code.INVALID_RECORDS,
              "there is no column "
                  + String.join(" or ", missing)
                  + ". "
                  + table.listing()
                  + EXPORT);
    }
    return columns;
  }

  /** Returns the only column with a cell of this form, or -1. */
  private static int holding(RecordTable table, String form) {
    int[] found =
        IntStream.range(0, table.width())
            .filter(i -> table.sample().stream().anyMatch(row -> row.cell(i).matches(form)))
            .toArray();
    return found.length == 1 ? found[0] : -1;
  }

  /**
   * Rejoins a field that holds the separator, since {@code sacct} quotes nothing: the resources
   * under {@code --delimiter=,} or a job's name.
   */
  Row mend(Row row, RecordTable table) {
    int extra = row.size() - table.width();
    if (extra <= 0 || row.filled(table.width()) == 0) {
      return row;
    }
    boolean split =
        table.separator().equals(",")
            && IntStream.rangeClosed(resources, resources + extra)
                .allMatch(i -> RESOURCE.matcher(row.cell(i)).matches());
    int at = split ? resources : name;
    if (at < 0) {
      return row;
    }
    List<String> cells =
        new ArrayList<>(IntStream.range(0, row.size()).mapToObj(row::cell).toList());
    List<String> parts = cells.subList(at, at + extra + 1);
    String whole = String.join(table.separator(), parts);
    parts.clear();
    cells.add(at, whole);
    return new Row(row.line(), cells, null);
  }

  /**
   * Returns the GPUs in a job's resources, or NaN when their count can't be read. Slurm lists a
   * typed GPU twice, as {@code gres/gpu:h100=8} and within {@code gres/gpu=8}.
   */
  static double gpus(String resources) {
    if (!resources.isEmpty()
        && Character.isDigit(resources.charAt(0))
        && !resources.contains(":")) {
      return count(resources);
    }
    double typed = 0;
    for (int from = 0, to; from < resources.length(); from = to + 1) {
      to = resources.indexOf(',', from);
      to = to < 0 ? resources.length() : to;
      if (resources.startsWith("gres/gpu=", from)) {
        return count(resources.substring(from + "gres/gpu=".length(), to));
      }
      if (resources.startsWith("gres/gpu:", from) || resources.startsWith("gpu:", from)) {
        String entry = resources.substring(from, to).replaceFirst("\\(.*", "");
        typed +=
            count(entry.substring(Math.max(entry.lastIndexOf('='), entry.lastIndexOf(':')) + 1));
      }
    }
    return typed;
  }

  private static double count(String text) {
    boolean kibi = text.endsWith("K");
    Amount amount = Amount.parse(kibi ? text.substring(0, text.length() - 1) : text);
    return amount == null || amount.withPoint() < 0
        ? Double.NaN
        : amount.withPoint() * (kibi ? 1024 : 1);
  }
}
