package gpurisk.models;

import gpurisk.models.declare.FieldSection;
import gpurisk.models.declare.ModelInputs;
import java.util.List;

/** A kind of scenario: the keys that it takes, and the equations between them. */
public interface Model {
  /** Returns the value of a scenario's {@code model} key. */
  String name();

  List<FieldSection> sections();

  /** Returns the names that a user's output may not take. */
  List<String> outputNames();

  Equations equations(ModelInputs inputs);
}
