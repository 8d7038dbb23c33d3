package gpurisk.models.catalog;

import gpurisk.models.Equations;
import gpurisk.models.Model;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.ModelTerms;
import gpurisk.models.declare.OutputSpec;
import java.util.List;

/** A model with no equations of its own: only the user's variables and outputs. */
public final class CustomModel implements Model {
  @Override
  public String name() {
    return "custom";
  }

  @Override
  public List<FieldSection> sections() {
    return List.of();
  }

  @Override
  public List<OutputSpec> outputs() {
    return List.of();
  }

  @Override
  public Equations equations(ModelInputs inputs) {
    return ModelTerms::new;
  }
}
