package gpurisk.analysis.checkpoint;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The setting by which each training framework saves every so many optimizer steps. */
public enum Framework {
  MEGATRON("Megatron-LM", "--save-interval N"),
  TORCHTITAN("torchtitan", "checkpointer=CheckpointManager.Config(interval=N)"),
  HUGGING_FACE("Hugging Face Trainer", "save_strategy=\"steps\", save_steps=N"),
  LIGHTNING("Lightning", "ModelCheckpoint(every_n_train_steps=N)");

  private final String label;
  private final String pattern;

  Framework(String label, String pattern) {
    this.label = label;
    this.pattern = pattern;
  }

  public String label() {
    return label;
  }

  public String setting(long steps) {
    return pattern.replace("N", Long.toString(steps));
  }

  /** Returns every framework's setting, by its name in lower case. */
  public static Map<String, String> settings(long steps) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (Framework framework : values()) {
      settings.put(framework.name().toLowerCase(Locale.ROOT), framework.setting(steps));
    }
    return settings;
  }
}
