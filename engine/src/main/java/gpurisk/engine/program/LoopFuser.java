package gpurisk.engine.program;

import gpurisk.engine.fuse.FusedLoop;
import gpurisk.engine.fuse.Instruction;
import gpurisk.engine.fuse.LoopShape;
import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Replaces stretches of arithmetic by generated loops, which store only what is read later. */
final class LoopFuser {
  /** Spanning months saves nothing if values must be kept more often than once in so many. */
  private static final int FEWEST_MONTHS = 3;

  private final Tier tier;
  private final BiFunction<LoopShape, Integer, Optional<FusedLoop>> loops;

  /** The columns that something after the present step reads. Steps are visited last first. */
  private final BitSet needed = new BitSet();

  /** Takes the source of a shape's loop, which is told how many times each trial runs it. */
  LoopFuser(
      Tier tier, BiFunction<LoopShape, Integer, Optional<FusedLoop>> loops, List<Integer> results) {
    this.tier = tier;
    this.loops = loops;
    results.forEach(needed::set);
  }

  List<Step> fuse(List<Step> steps, int repeats) {
    List<Step> reversed = new ArrayList<>();
    for (List<Step> stretch : stretches(steps).reversed()) {
      if (stretch.getFirst() instanceof Step.Loop loop) {
        reversed.add(fuse(loop));
      } else {
        reversed.addAll(
            (isFusable(stretch.getFirst())
                    ? fused(stretch, repeats, false, List.of()).map(List::<Step>of).orElse(stretch)
                    : stretch)
                .reversed());
        stretch.reversed().forEach(this::passBack);
      }
    }
    return reversed.reversed();
  }

  private Step fuse(Step.Loop loop) {
    loop.afterMonth().forEach(copies -> copies.forEach(copy -> needed.set(copy.a())));
    BitSet afterwards = (BitSet) needed.clone();
    // What a month reads before it writes, the month before must leave for it.
    loop.body().reversed().forEach(this::passBack);
    needed.or(afterwards);
    Optional<Step> whole = inOneLoop(loop);
    if (whole.isPresent()) {
      loop.body().reversed().forEach(this::passBack);
      return whole.get();
    }
    List<Step> body = fuse(loop.body(), loop.afterMonth().size());
    return new Step.Loop(body, loop.firstMonth(), loop.afterMonth());
  }

  /** Fuses a small pass whole, if its only calls come first and need none of its arithmetic. */
  private Optional<Step> inOneLoop(Step.Loop loop) {
    List<Step> calls = loop.body().stream().takeWhile(Step.Invoke.class::isInstance).toList();
    List<Step> rest = loop.body().subList(calls.size(), loop.body().size());
    if (rest.isEmpty()
        || !rest.stream().allMatch(this::isFusable)
        || rest.stream().mapToInt(step -> Tier.size(((Step.Compute) step).op())).sum()
            > tier.mostSizeOfMonth()
        || loop.afterMonth().size()
            < FEWEST_MONTHS
                * loop.afterMonth().stream().filter(copies -> !copies.isEmpty()).count()) {
      return Optional.empty();
    }
    Set<Integer> fed = new LinkedHashSet<>();
    for (Step call : calls) {
      if (call.reads().stream()
          .anyMatch(
              column ->
                  !fed.contains(column)
                      && loop.body().stream().anyMatch(step -> step.writes().contains(column)))) {
        return Optional.empty();
      }
      fed.addAll(call.writes());
    }
    return fused(rest, loop.afterMonth().size(), true, List.copyOf(fed))
        .map(arithmetic -> new Step.FusedMonths(loop, calls, List.copyOf(fed), arithmetic));
  }

  private List<List<Step>> stretches(List<Step> steps) {
    List<List<Step>> stretches = new ArrayList<>();
    BitSet atHand = new BitSet();
    int room = -1;
    for (Step step : steps) {
      if (!isFusable(step)) {
        stretches.add(List.of(step));
        room = -1;
        continue;
      }
      if (size(step, atHand) > room) {
        stretches.add(new ArrayList<>());
        atHand.clear();
        room = tier.mostSize();
      }
      stretches.getLast().add(step);
      room -= size(step, atHand);
      step.reads().forEach(atHand::set);
      step.writes().forEach(atHand::set);
    }
    return stretches;
  }

  private static int size(Step step, BitSet atHand) {
    int size = Tier.size(((Step.Compute) step).op());
    for (int column : step.reads()) {
      size += atHand.get(column) ? 0 : 1;
    }
    return size;
  }

  private boolean isFusable(Step step) {
    return step instanceof Step.Compute compute
        && tier.fuses(compute.op())
        && (compute.op() != Op.EXP || compute.tame());
  }

  private Optional<Step.Fused> fused(
      List<Step> stretch, int repeats, boolean spansMonths, List<Integer> fed) {
    Map<Integer, Integer> columns = new LinkedHashMap<>();
    Map<Integer, Integer> scalars = new LinkedHashMap<>();
    List<Instruction> instructions = new ArrayList<>();
    List<Integer> ownFed = fed.stream().map(column -> number(column, columns)).toList();
    List<Integer> stores =
        new ArrayList<>(ownFed.stream().filter(own -> needed.get(fed.get(own))).toList());
    for (Step step : stretch) {
      Step.Compute compute = (Step.Compute) step;
      int[] own = {compute.a(), compute.b(), compute.c(), compute.target()};
      for (int i = 0; i < own.length; i++) {
        own[i] = own[i] < 0 ? ~number(~own[i], scalars) : number(own[i], columns);
      }
      instructions.add(new Instruction(compute.op(), own[3], own[0], own[1], own[2]));
      if (needed.get(compute.target()) && !stores.contains(own[3])) {
        stores.add(own[3]);
      }
    }
    return loops
        .apply(
            new LoopShape(
                instructions, stores, columns.size(), scalars.size(), spansMonths, ownFed),
            repeats)
        .map(
            loop ->
                new Step.Fused(loop, List.copyOf(columns.keySet()), List.copyOf(scalars.keySet())));
  }

  private static int number(int key, Map<Integer, Integer> numbers) {
    return numbers.computeIfAbsent(key, _ -> numbers.size());
  }

  /** Turns the columns needed after a step into those needed before it. */
  private void passBack(Step step) {
    step.writes().forEach(needed::clear);
    step.reads().forEach(needed::set);
  }
}
