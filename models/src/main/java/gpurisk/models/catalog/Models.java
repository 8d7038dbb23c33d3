package gpurisk.models.catalog;

import gpurisk.models.Model;
import gpurisk.models.cluster.ClusterModel;
import gpurisk.models.training.TrainingModel;
import java.util.List;

/** The models that a scenario may name. */
public final class Models {
  public static final List<Model> ALL =
      List.of(new ClusterModel(), new TrainingModel(), new CustomModel());

  private Models() {}
}
