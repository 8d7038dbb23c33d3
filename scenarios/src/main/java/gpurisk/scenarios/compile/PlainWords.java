package gpurisk.scenarios.compile;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the name of a key into words: {@code price_per_gpu_hour} is "price per GPU-hour". */
final class PlainWords {
  /** The field's abbreviations, by their spelling in lower case. */
  private static final Map<String, String> SPELLINGS =
      Stream.of(
              "GPU", "GPUs", "CPU", "CPUs", "TPU", "TPUs", "API", "PUE", "MTBF", "MFU", "NPV",
              "TCO", "IRR", "ROI", "SXM", "PCIe", "NVMe", "GB", "TB", "kW", "kWh", "MWh", "FLOPs",
              "TFLOPs")
          .collect(
              Collectors.toUnmodifiableMap(word -> word.toLowerCase(Locale.ROOT), word -> word));

  /** A model of GPU, such as h100. */
  private static final Pattern PRODUCT = Pattern.compile("[a-z]{1,2}\\d{3}[a-z]?");

  private PlainWords() {}

  static String of(String name) {
    String words =
        Stream.of(name.split("[_ ]+", -1))
            .map(
                word ->
                    PRODUCT.matcher(word).matches()
                        ? word.toUpperCase(Locale.ROOT)
                        : SPELLINGS.getOrDefault(word, word))
            .collect(Collectors.joining(" "))
            .replace("GPU hour", "GPU-hour")
            .strip();
    return words.isEmpty() ? name : words;
  }
}
