package gpurisk.scenarios.compile;

import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.models.WholeNumbers;
import gpurisk.problems.Code;
import gpurisk.scenarios.formula.Formula.Call;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.read.Setting;
import java.util.Arrays;
import java.util.function.Supplier;

/** Compiles the calls that vary by month. */
record TimeCalls(
    FormulaCompiler compiler, DrawAllocator allocator, Resolver resolver, Months months) {

  /** Compiles values, from a list or a file, that each hold for so many months. */
  Expr schedule(Call call, Setting setting, int each) {
    if (!DistributionCalls.isFromFile(call)) {
      return months.inTurn(compiler.all(new CallArguments(call, "values").list("values")), each);
    }
    double[] values = resolver.column(setting, new CallArguments(call, "file", "column?"), each);
    return months.inTurn(
        Arrays.stream(values).limit(months.horizon()).mapToObj(months.graph()::constant).toList(),
        each);
  }

  Expr growth(Call call) {
    Expr rate = compiler.share(new CallArguments(call, "rate").get("rate"));
    return rate.bounds().high() < -1
        ? compiler.invalid(call, "growth's rate can't be below -100%")
        : months.growth(rate);
  }

  Expr ramp(Call call) {
    CallArguments arguments = new CallArguments(call, "months", "start?");
    Expr length = compiler.compile(arguments.get("months"));
    Expr start = compiler.share(arguments.get("start", 0));
    Expr done = months.month().minus(resolver.start()).dividedBy(length).clamp(0, 1);
    return compiler.provided(
        length.above(0),
        start.plus(start.subtractedFrom(1).times(done)),
        call,
        "ramp's months must be above 0");
  }

  Expr eachMonth(Call call) {
    int before = allocator.calls();
    Expr value = allocator.eachMonth(months, () -> compiler.only(call));
    if (allocator.calls() == before && value.uncertain() && !compiler.hasError(value)) {
      resolver.warnHere(
          Code.NO_EFFECT,
          "each_month has no effect here: it redraws only the distributions written inside it, not"
              + " names");
    }
    return value;
  }

  Expr walk(Call call) {
    CallArguments arguments = new CallArguments(call, "volatility", "half_life_months?");
    if (allocator.isInEachMonth()) {
      throw new FormulaError(
          Code.INVALID_CALL,
          call.offset(),
          "a walk has its own monthly shocks; move it out of each_month");
    }
    Expr seed = allocator.seed();
    Expr volatility = compiler.share(arguments.get("volatility"));
    Expr halfLife = compiler.compile(arguments.get("half_life_months", Double.POSITIVE_INFINITY));
    if (volatility.monthly() || halfLife.monthly()) {
      throw new FormulaError(
          Code.INVALID_CALL, call.offset(), "walk's arguments can't vary by month");
    }
    Expr keep =
        months
            .graph()
            .apply(
                Op.POWER,
                months.graph().constant(2),
                months.graph().constant(-1).dividedBy(halfLife));
    return compiler.provided(
        volatility.below(0).subtractedFrom(1).times(halfLife.above(0)),
        months.walk(volatility, keep, seed),
        call,
        "walk's volatility must be at least 0, and its half-life above 0");
  }

  Expr previous(Call call) {
    CallArguments arguments = new CallArguments(call, "x", "months?", "initial?");
    Supplier<Expr> value = () -> compiler.compile(arguments.get("x"));
    Expr x = arguments.has("initial") ? resolver.stack().delayed(value) : value.get();
    Expr lag = WholeNumbers.snapped(compiler.compile(arguments.get("months", 1)));
    if (lag.isConstant() && !(lag.value() >= 0 && lag.value() == Math.rint(lag.value()))) {
      return compiler.invalid(call, "previous's months must be a whole number, at least 0");
    }
    if (arguments.has("initial")) {
      return months.previous(x, lag, compiler.compile(arguments.get("initial")));
    }
    return x.monthly() ? months.previous(x, lag) : x;
  }

  Expr trailing(Call call) {
    CallArguments arguments = new CallArguments(call, "x", "months");
    Expr x = compiler.compile(arguments.get("x"));
    Expr window = WholeNumbers.snapped(compiler.compile(arguments.get("months")));
    return compiler.provided(
        window.equalTo(window.max(1).then(Op.FLOOR)),
        months.trailing(x, window),
        call,
        "trailing's months must be a whole number, at least 1");
  }
}
