package gpurisk.models;

import java.util.List;

/** A kind of scenario: the keys that it takes, and the equations between them. */
public interface Model {
  /** Returns the value of a scenario's {@code model} key. */
  String name();

  List<Section> sections();

  /** Returns the names that a user's output may not take. */
  List<String> outputNames();

  Equations equations(Inputs inputs);
}
