package gpurisk.scenarios.compile;

import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.engine.graph.Op;
import gpurisk.models.WholeNumbers;
import gpurisk.problems.Code;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Formula.Call;
import gpurisk.scenarios.formula.FormulaError;

/** Compiles the calls that vary by month or look across the months. */
record TimeCalls(
    FormulaCompiler compiler, DrawAllocator allocator, Resolver resolver, Months months) {

  /** Compiles a list of values that each hold for so many months. */
  Expr schedule(Call call, int each) {
    return months.inTurn(compiler.all(new CallArguments(call, "values").list("values")), each);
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
    CallArguments arguments = new CallArguments(call, "x", "months?");
    Expr x = compiler.compile(arguments.get("x"));
    Expr lag = WholeNumbers.snapped(compiler.compile(arguments.get("months", 1)));
    if (lag.isConstant() && !(lag.value() >= 0 && lag.value() == Math.rint(lag.value()))) {
      return compiler.invalid(call, "previous's months must be a whole number, at least 0");
    }
    return x.monthly() ? months.previous(x, lag) : x;
  }

  Expr at(Call call) {
    CallArguments arguments = new CallArguments(call, "x", "m");
    Expr x = compiler.compile(arguments.get("x"));
    Formula formula = arguments.get("m");
    Expr month = WholeNumbers.snapped(compiler.compile(formula));
    if (month.monthly()) {
      throw new FormulaError(
          Code.INVALID_CALL,
          formula.offset(),
          "at's month can't itself vary by month; see previous(x, months)");
    }
    return compiler.provided(
        months.total(months.month().equalTo(month)),
        months.at(x, month),
        call,
        "at's month must be a whole number from 1 to the horizon, " + months.horizon());
  }
}
