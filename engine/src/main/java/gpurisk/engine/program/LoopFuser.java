package gpurisk.engine.program;

import gpurisk.engine.fuse.FusedLoop;
import gpurisk.engine.fuse.Instruction;
import gpurisk.engine.fuse.LoopShape;
import gpurisk.engine.fuse.Tier;
import gpurisk.engine.graph.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Replaces stretches of arithmetic by generated loops, which store only what is read later. */
final class LoopFuser {
  /** Spanning months saves nothing if values must be kept more often than once in so many. */
  private static final int FEWEST_MONTHS = 3;

  private static final int MOST_FED = 8;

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
    Optional<Step> whole =
        inOneLoop(loop, step -> !isFusable(step) || ((Step.Compute) step).op() == Op.EXP)
            .or(() -> inOneLoop(loop, step -> !isFusable(step)));
    if (whole.isPresent()) {
      return whole.get();
    }
    List<Step> body = fuse(loop.body(), loop.afterMonth().size());
    return new Step.Loop(body, loop.firstMonth(), loop.afterMonth());
  }

  /**
   * Fuses the end of a small pass across months, if its start needs nothing of it and so can run
   * ahead.
   *
   * @param early the steps that must be in the start
   */
  private Optional<Step> inOneLoop(Step.Loop loop, Predicate<Step> early) {
    int split = loop.body().size();
    while (split > 0 && !early.test(loop.body().get(split - 1))) {
      split--;
    }
    List<Step> start = loop.body().subList(0, split);
    List<Step> rest = loop.body().subList(split, loop.body().size());
    int months = loop.afterMonth().size();
    if (rest.isEmpty()
        || rest.stream().mapToInt(step -> Tier.size(((Step.Compute) step).op())).sum()
            > tier.mostSizeOfMonth()
        || months
            < FEWEST_MONTHS
                * loop.afterMonth().stream().filter(copies -> !copies.isEmpty()).count()) {
      return Optional.empty();
    }
    BitSet fed = written(start);
    fed.and(inputs(rest));
    BitSet carried = inputs(start);
    if (carried.intersects(written(rest))
        || carried.intersects(fed)
        || fed.cardinality() > MOST_FED) {
      return Optional.empty();
    }
    List<Integer> fedColumns = fed.stream().boxed().toList();
    return fused(rest, months, true, fedColumns)
        .map(
            arithmetic -> {
              rest.reversed().forEach(this::passBack);
              return new Step.FusedMonths(loop, fuse(start, months), fedColumns, arithmetic);
            });
  }

  private static BitSet written(List<Step> steps) {
    BitSet written = new BitSet();
    steps.forEach(step -> step.writes().forEach(written::set));
    return written;
  }

  /** Returns the columns that some steps read before they write them. */
  private static BitSet inputs(List<Step> steps) {
    BitSet inputs = new BitSet();
    steps.reversed().forEach(step -> passBack(step, inputs));
    return inputs;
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
    passBack(step, needed);
  }

  private static void passBack(Step step, BitSet needed) {
    step.writes().forEach(needed::clear);
    step.reads().forEach(needed::set);
  }
}
