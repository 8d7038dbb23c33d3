package gpurisk.scenarios.compile;

import gpurisk.problems.Code;
import gpurisk.problems.Diagnostics;
import gpurisk.scenarios.formula.Formula;
import gpurisk.scenarios.formula.FormulaError;
import gpurisk.scenarios.read.MergedSettings;
import gpurisk.scenarios.read.Setting;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;

/** A scenario's currency, and the signs that its numbers may carry. */
final class Currencies {
  private static final String DEFAULT = "USD";

  private static final Map<String, String> USERS_OF_SIGN =
      Map.of(
          "$", "USD AUD CAD NZD SGD HKD TWD MXN BRL ARS CLP COP",
          "€", "EUR",
          "£", "GBP EGP",
          "¥", "CNY JPY");

  private Currencies() {}

  static String of(MergedSettings merged, Diagnostics problems) {
    Setting setting = merged.setting("currency").orElse(null);
    if (setting == null || setting.text().isEmpty()) {
      return DEFAULT;
    }
    String code = setting.text().toUpperCase(Locale.ROOT);
    try {
      return code.equals(DEFAULT) ? code : Currency.getInstance(code).getCurrencyCode();
    } catch (IllegalArgumentException unknown) {
      problems.add(
          Code.INVALID_VALUE,
          setting.place(),
          "currency",
          "found '" + setting.text() + "', but it must be an ISO code such as USD, EUR or CNY");
      return "";
    }
  }

  static void check(Formula.Literal number, String currency) {
    if (!USERS_OF_SIGN.getOrDefault(number.symbol(), currency).contains(currency)) {
      throw new FormulaError(
          Code.CURRENCY_MISMATCH,
          number.offset(),
          "found "
              + number.symbol()
              + ", but the scenario's currency is "
              + currency
              + ". Nothing is converted: convert the amount yourself, or change 'currency'");
    }
  }
}
