package gpurisk.scenarios.read;

import gpurisk.scenarios.problem.Place;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A scenario's settings after some layers have been laid over each other. It never changes. */
public final class Draft {
  static final Draft EMPTY = new Draft(new TreeMap<>(), new TreeMap<>(), List.of());

  private final NavigableMap<String, Setting> settings;
  private final NavigableMap<String, Place> groups;
  private final List<Pair> correlations;

  private Draft(
      NavigableMap<String, Setting> settings,
      NavigableMap<String, Place> groups,
      List<Pair> correlations) {
    this.settings = settings;
    this.groups = groups;
    this.correlations = correlations;
  }

  /** Lays a layer on top. Its removals go first, so that the order of its lines doesn't matter. */
  Draft with(Layer layer, Predicate<String> skipped) {
    Draft next =
        new Draft(
            new TreeMap<>(settings),
            new TreeMap<>(groups),
            layer.correlations == null ? correlations : layer.correlations);
    for (String path : layer.removals.keySet()) {
      for (NavigableMap<String, ?> map : List.of(next.settings, next.groups)) {
        map.remove(path);
        under(map, path).clear();
      }
    }
    layer.groups.forEach(next.groups::putIfAbsent);
    layer.settings.forEach(
        (path, setting) -> {
          if (!skipped.test(path)) {
            next.settings.put(path, setting.over(settings.get(path)));
            for (String group = Paths.parent(path); !group.isEmpty(); group = Paths.parent(group)) {
              next.groups.putIfAbsent(group, setting.place());
            }
          }
        });
    return next;
  }

  public Map<String, Setting> settings() {
    return Collections.unmodifiableMap(settings);
  }

  public List<Pair> correlations() {
    return correlations;
  }

  public Optional<Setting> setting(String path) {
    return Optional.ofNullable(settings.get(path));
  }

  public String text(String path, String otherwise) {
    return setting(path).map(Setting::text).orElse(otherwise);
  }

  public boolean has(String path) {
    return settings.containsKey(path) || groups.containsKey(path);
  }

  /** Returns where a path, or else the nearest section around it, was written. */
  public Optional<Place> place(String path) {
    return setting(path)
        .map(Setting::place)
        .or(() -> Optional.ofNullable(groups.get(path)))
        .or(() -> path.isEmpty() ? Optional.empty() : place(Paths.parent(path)));
  }

  /** Returns the paths of a section's line items, in name order. */
  public List<String> items(String section) {
    return List.copyOf(under(groups, section).keySet());
  }

  /** Returns the paths of the settings within a section, in name order. */
  public Collection<String> within(String section) {
    return List.copyOf(under(settings, section).keySet());
  }

  String canonical() {
    Map<String, Setting> own = new TreeMap<>(settings);
    own.keySet().removeAll(under(settings, "simulation").keySet());
    return groups.keySet().stream().filter(group -> !group.equals("simulation")).toList()
        + canonical(own, correlations);
  }

  static String canonical(Map<String, Setting> settings, List<Pair> correlations) {
    StringBuilder text = new StringBuilder();
    settings.forEach(
        (path, setting) -> text.append(path).append('=').append(setting.canonical()).append('\n'));
    return text.append(correlations.stream().map(Pair::canonical).sorted().toList()).toString();
  }

  private static <V> Map<String, V> under(NavigableMap<String, V> map, String path) {
    return map.subMap(path + ".", path + "/");
  }
}
