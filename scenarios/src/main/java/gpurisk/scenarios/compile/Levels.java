package gpurisk.scenarios.compile;

import gpurisk.engine.graph.Expr;
import gpurisk.models.declare.ValueRange;
import gpurisk.problems.Code;
import gpurisk.problems.Limits;
import gpurisk.problems.NumberText;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.read.Setting;
import java.util.Arrays;
import java.util.List;

/** Works out the numbers of a field that holds a list of levels, or names a column of them. */
record Levels(Resolver resolver, String path, Setting setting, FormulaCompiler compiler) {
  /** Returns none if there is a mistake. */
  double[] values() {
    try {
      double[] values =
          switch (setting.formula()) {
            case Formula.Items list -> requireRoom(list.items().size()).listed(list.items());
            case Formula.Call file ->
                resolver.column(setting, new CallArguments(file, "file", "column?"), 0);
            case Formula.Broken _ -> new double[0];
            default -> throw mistake(Code.INVALID_VALUE, "must be one list, such as [1, 1, 2, 4]");
          };
      return requireRoom(values.length).checked(values);
    } catch (FormulaError error) {
      resolver.refuse(error.code(), path, error.reason());
      return new double[0];
    }
  }

  private double[] listed(List<Formula> entries) {
    if (entries.isEmpty()) {
      throw mistake(
          Code.INVALID_VALUE,
          "the list is empty; give the levels, as in [1, 1, 2, 4], or delete the key for a flat"
              + " demand");
    }
    List<Expr> values = compiler.all(entries);
    if (values.stream().anyMatch(compiler::hasError)) {
      return new double[0];
    }
    for (int i = 0; i < values.size(); i++) {
      if (!values.get(i).isConstant()) {
        throw mistake(
            Code.INVALID_VALUE,
            "level "
                + (i + 1)
                + " varies by trial or by month, but each must be a constant; for peaks of an"
                + " uncertain height, give hourly_spread");
      }
    }
    return values.stream().mapToDouble(Expr::value).toArray();
  }

  private double[] checked(double[] values) {
    for (int i = 0; i < values.length; i++) {
      if (!ValueRange.NOT_NEGATIVE.holds(values[i])) {
        throw mistake(
            Code.OUT_OF_RANGE,
            "level "
                + (i + 1)
                + " is "
                + NumberText.show(values[i])
                + ", but each must be a finite number, at least 0");
      }
    }
    if (values.length > 0 && Arrays.stream(values).allMatch(value -> value == 0)) {
      throw mistake(
          Code.OUT_OF_RANGE,
          "every level is 0, so they have no mean to scale by; give at least one above 0");
    }
    return values;
  }

  private Levels requireRoom(int count) {
    if (count > Limits.PROFILE_LEVELS) {
      throw mistake(
          Code.LIMIT_EXCEEDED,
          "found "
              + NumberText.grouped(count)
              + " levels; the limit is "
              + NumberText.grouped(Limits.PROFILE_LEVELS)
              + ". Take every tenth, or the mean of each hour");
    }
    return this;
  }

  private static FormulaError mistake(Code code, String message) {
    return new FormulaError(code, 0, message);
  }
}
