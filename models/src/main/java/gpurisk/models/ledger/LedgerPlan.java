package gpurisk.models.ledger;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A model's declaration of its ledger. A line is given by the model's expressions, or calculated
 * from lines declared before it, or both, and then the two must agree: it ties.
 */
public final class LedgerPlan {
  /** A line, with at least one way to its values. */
  public record Entry(
      LedgerLine line, Optional<Calculation> calculation, Optional<LineSource> source) {}

  /** What the rows stand for. */
  public enum Rows {
    MONTHS,
    FAILURES
  }

  private final Rows rows;
  private final LedgerLine index;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final List<Draft> drafts = new ArrayList<>();

  /** Starts a plan from the line that numbers its rows. */
  public LedgerPlan(Rows rows, LedgerLine index, LineSource numbers) {
    this.rows = rows;
    this.index = index;
    unshown(index, numbers);
  }

  /** Adds an empty statement after those so far. One that stays empty is left out. */
  public Draft statement(String title, String note) {
    Draft draft = new Draft(title, note);
    drafts.add(draft);
    return draft;
  }

  /** Declares a line that programs expect though no statement needs it. */
  public void unshown(LedgerLine line, LineSource source) {
    add(new Entry(line, Optional.empty(), Optional.of(source)));
  }

  public Rows rows() {
    return rows;
  }

  public LedgerLine index() {
    return index;
  }

  /** Returns the lines, each after those that it is calculated from. */
  public List<Entry> entries() {
    return List.copyOf(entries.values());
  }

  /** Returns the statements. One of a single line gives way to another that shows that line. */
  public List<Statement> statements() {
    List<Draft> kept = new ArrayList<>(drafts);
    kept.removeIf(draft -> draft.shown.isEmpty() || (draft.shown.size() == 1 && isRepeated(draft)));
    Set<LedgerLine> homeless = new HashSet<>();
    drafts.stream().filter(draft -> !kept.contains(draft)).forEach(d -> homeless.addAll(d.lines));
    List<Statement> statements = new ArrayList<>();
    for (Draft draft : kept) {
      List<LedgerLine> own = new ArrayList<>(draft.lines);
      for (LedgerLine line : draft.shown) {
        if (homeless.remove(line)) {
          own.add(line);
        }
      }
      statements.add(
          new Statement(draft.title, draft.note, List.copyOf(own), List.copyOf(draft.shown)));
    }
    return statements;
  }

  private boolean isRepeated(Draft lone) {
    return drafts.stream()
        .anyMatch(other -> other.shown.size() > 1 && other.shown.containsAll(lone.shown));
  }

  private void add(Entry entry) {
    if (entries.putIfAbsent(entry.line.key(), entry) != null) {
      throw new IllegalArgumentException("two ledger lines are called " + entry.line.key());
    }
  }

  /** A statement that is being filled. Each way to declare a line returns that line. */
  public final class Draft {
    private final String title;
    private final String note;
    private final List<LedgerLine> lines = new ArrayList<>();
    private final List<LedgerLine> shown = new ArrayList<>();

    private Draft(String title, String note) {
      this.title = title;
      this.note = note;
    }

    public LedgerLine given(LedgerLine line, LineSource source) {
      return declare(new Entry(line, Optional.empty(), Optional.of(source)));
    }

    public LedgerLine calculated(LedgerLine line, Calculation calculation) {
      return declare(new Entry(line, Optional.of(calculation), Optional.empty()));
    }

    public LedgerLine tied(LedgerLine line, Calculation calculation, LineSource source) {
      return declare(new Entry(line, Optional.of(calculation), Optional.of(source)));
    }

    /** Shows lines of other statements again. */
    public void bring(LedgerLine... others) {
      shown.addAll(List.of(others));
    }

    private LedgerLine declare(Entry entry) {
      add(entry);
      lines.add(entry.line);
      shown.add(entry.line);
      return entry.line;
    }
  }
}
