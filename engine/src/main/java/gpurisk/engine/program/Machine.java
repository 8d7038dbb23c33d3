package gpurisk.engine.program;

import gpurisk.engine.fuse.FusedLoop;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Node;
import gpurisk.engine.graph.Routine;
import gpurisk.engine.sample.DrawSampler;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** One thread's columns for a program, and the means to run it over them. */
public final class Machine {
  /**
   * With its header, a padded column fills whole cache lines. Neighbouring columns then line up
   * alike, so a loop that aligns its stores aligns its loads too.
   */
  private static final int PADDING = 6;

  private final List<Integer> results;
  private final DrawSampler sampler;
  private final double[][] columns;
  private final double[] scalars;
  private final int[] monthlyScalars;
  private final Node.Series[] series;

  /** One for each call, though early and later months list it apart, since it may keep state. */
  private final IdentityHashMap<Step, Routine> routines = new IdentityHashMap<>();

  private final Runnable[] actions;
  private long first;
  private int count;
  private int month;

  public Machine(Program program, DrawSampler sampler) {
    results = program.results;
    this.sampler = sampler;
    columns = new double[program.columns][Program.WIDTH + PADDING];
    List<Expr> values = program.scalars;
    scalars = values.stream().mapToDouble(scalar -> scalar.valueIn(1)).toArray();
    monthlyScalars =
        IntStream.range(0, scalars.length).filter(i -> values.get(i).monthly()).toArray();
    series =
        Arrays.stream(monthlyScalars)
            .mapToObj(i -> (Node.Series) values.get(i).node())
            .toArray(Node.Series[]::new);
    actions = bind(program.steps);
  }

  /** Computes {@code count} trials, at most {@link Program#WIDTH}, from index {@code first}. */
  public void run(long first, int count) {
    this.first = first;
    this.count = count;
    runAll(actions);
  }

  /** Returns an array that starts with the last run's values of a root, until the next run. */
  public double[] result(int root) {
    return columns[results.get(root)];
  }

  private Runnable[] bind(List<? extends Step> steps) {
    return steps.stream().map(this::bind).toArray(Runnable[]::new);
  }

  private Runnable bind(Step step) {
    return switch (step) {
      case Step.Compute compute -> () -> Kernels.run(compute, columns, scalars, count);
      case Step.Fused fused -> {
        FusedLoop loop = fused.loop();
        double[][] own = select(fused.columns());
        int[] which = fused.scalars().stream().mapToInt(Integer::intValue).toArray();
        yield () -> loop.run(own, scalars, which);
      }
      case Step.Sample sample -> {
        DrawSampler.Source source = sampler.source(sample.draw());
        yield () -> source.fill(first, columns[sample.target()], count);
      }
      case Step.Invoke invoke -> {
        Routine routine = routines.computeIfAbsent(invoke, _ -> invoke.routine().forOneThread());
        double[][] arguments = select(invoke.arguments());
        double[][] targets = select(invoke.results());
        yield () -> routine.apply(arguments, targets, count, month);
      }
      case Step.Loop loop -> {
        Runnable[] body = bind(loop.body());
        Runnable[][] afterMonth = new Runnable[loop.afterMonth().size()][];
        Arrays.setAll(afterMonth, m -> bind(loop.afterMonth().get(m)));
        yield () -> runMonths(body, loop.firstMonth(), afterMonth);
      }
    };
  }

  private void runMonths(Runnable[] body, int firstMonth, Runnable[][] afterMonth) {
    for (month = firstMonth; month < firstMonth + afterMonth.length; month++) {
      for (int i = 0; i < series.length; i++) {
        scalars[monthlyScalars[i]] = series[i].at(month);
      }
      runAll(body);
      runAll(afterMonth[month - firstMonth]);
    }
  }

  private static void runAll(Runnable[] actions) {
    for (Runnable action : actions) {
      action.run();
    }
  }

  private double[][] select(List<Integer> numbers) {
    return numbers.stream().map(number -> columns[number]).toArray(double[][]::new);
  }
}
