package gpurisk.reports.doc;

import java.util.ArrayList;
import java.util.List;

/** The share of trials in each bin of a quantity. */
public final class Histogram implements Chart {
  private final String title;
  private final Axis axis;
  private final List<Double> edges;
  private final List<Double> shares;
  private final List<Marker> markers = new ArrayList<>();
  private String counted = "trials";
  private boolean losses;
  private boolean low;

  private Histogram(String title, Axis axis, double[] edges, double[] shares) {
    this.title = title;
    this.axis = axis;
    this.edges = DoubleLists.list(edges);
    this.shares = DoubleLists.list(shares);
  }

  /**
   * About 40 to 60 bins of equal width look best. For a constant, give one bin with equal edges.
   *
   * @param edges finite and ascending, one more than the shares
   * @param shares each from 0 to 1; tails may be left out
   */
  public static Histogram of(String title, Axis axis, double[] edges, double[] shares) {
    if (shares.length > 0) {
      DoubleLists.requireLength(title, shares.length + 1, edges);
    }
    return new Histogram(title, axis, edges, shares);
  }

  public Histogram marker(String label, double value) {
    markers.add(new Marker(label, value));
    return this;
  }

  /** Says that values below 0 are losses, which a page sets apart. */
  public Histogram withLosses() {
    losses = true;
    return this;
  }

  public boolean hasLosses() {
    return losses && !edges.isEmpty() && edges.getFirst() < 0;
  }

  /** Asks for a low drawing, for a page that has little room. */
  public Histogram low() {
    low = true;
    return this;
  }

  public boolean isLow() {
    return low;
  }

  /** Names what is counted, in the plural, where that is not trials. */
  public Histogram counting(String things) {
    counted = things;
    return this;
  }

  @Override
  public String title() {
    return title;
  }

  public Axis axis() {
    return axis;
  }

  public Axis shareAxis() {
    return DisplayUnit.SHARE.axis("Share of " + counted);
  }

  public List<Double> edges() {
    return edges;
  }

  public List<Double> shares() {
    return shares;
  }

  public List<Marker> markers() {
    return List.copyOf(markers);
  }

  @Override
  public boolean isEmpty() {
    return shares.isEmpty();
  }

  @Override
  public Table table() {
    Table table = Table.of(title, "From", "To", shareAxis().label()).byColumn();
    for (int i = 0; i < shares.size(); i++) {
      DisplayUnit unit = axis.unit();
      table.row(
          unit.cell(edges.get(i)),
          unit.cell(edges.get(i + 1)),
          DisplayUnit.SHARE.cell(shares.get(i)));
    }
    return table;
  }
}
