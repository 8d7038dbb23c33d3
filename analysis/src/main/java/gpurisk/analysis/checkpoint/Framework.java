package gpurisk.analysis.checkpoint;

import java.util.Locale;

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

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
