package gpurisk.scenarios.compile;

import gpurisk.engine.formula.FactoredSum;
import gpurisk.engine.formula.Months;
import gpurisk.engine.graph.Expr;
import gpurisk.models.WholeNumbers;
import gpurisk.models.finance.Discount;
import gpurisk.models.finance.InternalRate;
import gpurisk.models.finance.SeveralRates;
import gpurisk.problems.Code;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.Formula.Call;
import gpurisk.scenarios.formula.FormulaError;
import java.util.List;

/** Compiles the calls that make one number of all the months. */
record HorizonCalls(FormulaCompiler compiler, Resolver resolver, Months months) {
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
    resolver
        .stack()
        .looksAhead(
            new DependencyStack.Foresight(
                "at()", (int) Math.min(month.bounds().high(), months.horizon())));
    return compiler.provided(
        months.total(months.month().equalTo(month)),
        months.at(x, month),
        call,
        "at's month must be a whole number from 1 to the horizon, " + months.horizon());
  }

  Expr highest(Call call) {
    return months.highest(where(call, Double.NEGATIVE_INFINITY));
  }

  Expr lowest(Call call) {
    return months.lowest(where(call, Double.POSITIVE_INFINITY));
  }

  Expr presentValue(Call call) {
    CallArguments arguments = new CallArguments(call, "x", "rate");
    Expr x = compiler.compile(arguments.get("x"));
    Expr rate = once(compiler.share(arguments.get("rate")), call, "rate");
    return compiler.provided(
        rate.above(-1),
        new Discount(rate, months).present(FactoredSum.whole(x)),
        call,
        "present_value's rate must be above -100%");
  }

  Expr rateOfReturn(Call call) {
    CallArguments arguments = new CallArguments(call, "x", "upfront?");
    Expr x = compiler.compile(arguments.get("x"));
    Expr upFront = once(compiler.compile(arguments.get("upfront", 0)), call, "upfront");
    if (upFront.bounds().high() < 0 && x.bounds().low() >= 0) {
      resolver.warnHere(
          Code.PROBABLE_TYPO,
          "rate_of_return's upfront is what is paid, so a negative one is received, and nothing is"
              + " ever paid; drop its minus sign");
    }
    List<Expr> flows = InternalRate.flows(upFront, x, months);
    resolver.mayMislead(SeveralRates.of(call.name(), flows));
    return InternalRate.of(flows);
  }

  /** Returns a call's x in the months when its test holds, and another value in the rest. */
  private Expr where(Call call, double otherwise) {
    CallArguments arguments = new CallArguments(call, "x", "when?");
    Expr x = compiler.compile(arguments.get("x"));
    Expr when = compiler.compile(arguments.get("when", 1));
    if (arguments.has("when")
        && call.arguments().getLast().name().isEmpty()
        && !compiler.hasError(when)
        && !(when.bounds().low() >= 0 && when.bounds().high() <= 1)) {
      throw new FormulaError(
          Code.INVALID_CALL,
          arguments.get("when").offset(),
          call.name()
              + " looks across the months at one value. For a test of the months, write when=; for"
              + " the "
              + (otherwise < 0
                  ? "greater of two values, use max"
                  : "lesser of two values, use min"));
    }
    return when.select(x, months.graph().constant(otherwise));
  }

  private static Expr once(Expr value, Call call, String argument) {
    if (value.monthly()) {
      throw new FormulaError(
          Code.INVALID_CALL,
          call.offset(),
          call.name() + "'s " + argument + " can't vary by month");
    }
    return value;
  }
}
