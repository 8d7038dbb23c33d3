package gpurisk.analysis.shard;

import gpurisk.analysis.Sampling;
import gpurisk.analysis.Settings;
import gpurisk.analysis.sweep.Axis;
import gpurisk.scenarios.Archive;
import gpurisk.scenarios.Limits;
import gpurisk.scenarios.Selection;
import gpurisk.scenarios.read.Extracts;
import gpurisk.scenarios.read.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored layout of a job's settings and of its scenario. */
final class RecipeFormat {
  private RecipeFormat() {}

  static void write(Packer out, Settings settings) {
    out.whole(settings.trials());
    out.whole(settings.seed());
    out.text(settings.sampling().name());
    out.list(settings.percentiles(), Packer::number);
  }

  static Settings settings(Unpacker in) {
    Settings settings =
        new Settings(
            in.whole(2, Limits.TRIALS),
            in.whole(),
            Sampling.valueOf(in.text()),
            in.list(Unpacker::number));
    Unpacker.require(
        settings.percentiles().stream().allMatch(percent -> percent > 0 && percent < 100),
        "a percentile is out of range");
    return settings;
  }

  static void write(Packer out, Recipe recipe) {
    out.list(
        recipe.archive().sources(),
        (_, source) ->
            List.of(source.name(), source.text(), source.folder().toString()).forEach(out::text));
    out.map(
        recipe.archive().extracts().all(),
        (_, key) -> List.of(key.file(), key.reading()).forEach(out::text),
        (_, extract) -> {
          out.list(extract.numbers(), Packer::numbers);
          out.list(extract.texts(), Packer::text);
        });
    out.optional(Optional.ofNullable(recipe.selection().option()), Packer::text);
    out.optional(Optional.ofNullable(recipe.selection().caseName()), Packer::text);
    out.list(
        recipe.selection().changes(),
        (_, change) ->
            List.of(change.origin(), change.path(), change.formula()).forEach(out::text));
    out.list(
        recipe.axes(),
        (_, axis) -> {
          out.text(axis.path());
          out.list(axis.formulas(), Packer::text);
        });
  }

  static Recipe read(Unpacker in) {
    List<Source> sources = in.list(RecipeFormat::source);
    Unpacker.require(!sources.isEmpty(), "it has no scenario");
    Map<Extracts.Key, Extracts.Extract> extracts =
        in.map(
            _ -> new Extracts.Key(in.text(), in.text()),
            _ -> new Extracts.Extract(in.list(Unpacker::numbers), in.list(Unpacker::text)));
    Selection selection =
        new Selection(
            in.optional(Unpacker::text).orElse(null),
            in.optional(Unpacker::text).orElse(null),
            in.list(_ -> new Selection.Change(in.text(), in.text(), in.text())));
    List<Axis> axes = in.list(_ -> new Axis(in.text(), in.list(Unpacker::text)));
    Unpacker.require(axes.stream().allMatch(axis -> axis.size() > 0), "an axis has no values");
    return new Recipe(new Archive(sources, new Extracts(extracts)), selection, axes);
  }

  private static Source source(Unpacker in) {
    String name = in.text();
    return new Source(name, in.text(), Path.of(in.text()), name);
  }
}
