package gpurisk.models;

import java.util.List;

/** A model with no equations of its own: only the user's variables and outputs. */
public final class CustomModel implements Model {
  @Override
  public String name() {
    return "custom";
  }

  @Override
  public List<Section> sections() {
    return List.of();
  }

  @Override
  public List<String> outputNames() {
    return List.of();
  }

  @Override
  public Equations equations(Inputs inputs) {
    return Terms::new;
  }
}
