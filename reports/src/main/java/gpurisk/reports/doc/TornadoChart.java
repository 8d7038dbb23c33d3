package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/** How far each input moves an output from its baseline. Add the widest swing first. */
public final class TornadoChart implements Chart {
  /**
   * The output with one input low and with it high. Either may be the larger.
   *
   * @param joinedLow the output when correlated inputs follow it there, or NaN if it has none
   */
  public record Swing(
      String label, double atLow, double atHigh, double joinedLow, double joinedHigh) {
    public boolean hasPartners() {
      return !Double.isNaN(joinedLow) && !Double.isNaN(joinedHigh);
    }
  }

  private final String title;
  private final Axis axis;
  private final Marker baseline;
  private final List<Swing> swings = new ArrayList<>();

  private TornadoChart(String title, Axis axis, Marker baseline) {
    this.title = title;
    this.axis = axis;
    this.baseline = baseline;
  }

  /** The baseline is the output's mean with every input uncertain. */
  public static TornadoChart of(String title, Axis axis, double baseline) {
    return new TornadoChart(title, axis, new Marker("Mean", baseline));
  }

  /** Adds the output's mean with an input held at its P10, and at its P90. */
  public TornadoChart swing(String label, double atLow, double atHigh) {
    swings.add(new Swing(label, atLow, atHigh, Double.NaN, Double.NaN));
    return this;
  }

  /** Adds, to the swing just added, the means when its correlated inputs follow it. */
  public TornadoChart withPartners(double atLow, double atHigh) {
    Swing own = swings.removeLast();
    swings.add(new Swing(own.label, own.atLow, own.atHigh, atLow, atHigh));
    return this;
  }

  public boolean hasPartners() {
    return swings.stream().anyMatch(Swing::hasPartners);
  }

  @Override
  public String title() {
    return title;
  }

  public Axis axis() {
    return axis;
  }

  public Marker baseline() {
    return baseline;
  }

  public List<Swing> swings() {
    return List.copyOf(swings);
  }

  public String lowLabel() {
    return "Input at P10";
  }

  public String highLabel() {
    return "Input at P90";
  }

  @Override
  public boolean isEmpty() {
    return swings.isEmpty();
  }

  @Override
  public Table table() {
    Table table = Table.of(title, "Input", lowLabel(), highLabel()).byColumn();
    for (Swing swing : swings) {
      table.row(swing.label, axis.unit().cells(swing.atLow, swing.atHigh));
    }
    return table;
  }
}
