package gpurisk.models.catalog;

import gpurisk.models.Equations;
import gpurisk.models.Model;
import gpurisk.models.TimeFields;
import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.ModelInputs;
import gpurisk.models.declare.ModelTerms;
import gpurisk.models.declare.OutputSpec;
import java.util.List;
import java.util.Optional;

/** A model with no equations of its own: only the user's variables and outputs. */
public final class CustomModel implements Model {
  private static final List<FieldSection> SECTIONS =
      List.of(
          FieldSection.of(
              "", "With a horizon, formulas have every time function.", TimeFields.HORIZON));

  @Override
  public String name() {
    return "custom";
  }

  @Override
  public List<FieldSection> sections() {
    return SECTIONS;
  }

  @Override
  public List<String> laterKeys() {
    return List.of(TimeFields.HORIZON.key());
  }

  @Override
  public Optional<TimeFields> timeFields() {
    return Optional.of(new TimeFields(TimeFields.HORIZON.key(), Optional.empty()));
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
