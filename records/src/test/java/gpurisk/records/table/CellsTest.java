package gpurisk.records.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          12|12|12
          -0.5|-0.5|NaN
          0,125|NaN|0.125
          1,200|1200|1.2
          1.200|1.2|1200
          $1,200,000|1200000|NaN
          1.200.000,50 €|NaN|1200000.5
          1 234,5|NaN|1234.5
          1'234.5|1234.5|NaN
          12,34,567|1234567|NaN
          (1,300.25)|-1300.25|NaN
          $(12)|-12|-12
          1300.25-|-1300.25|NaN
          $-13|-13|-13
          −7|-7|-7
          ０.６１|0.61|NaN
          1.2005E+03|1200.5|NaN
          11.64 W|11.64|NaN
          20146 MiB|20146|20146
          300kW|300|300
          $35k|35000|35000
          $250 K|250000|250000
          $1.2m|1200000|NaN
          £3MM|3000000|3000000
          1,5 M€|NaN|1500000
          $1.5 Million|1500000|NaN
          5 m|5|5
          $9 mo|9|9
          USD 1.5 million|1500000|NaN
          25万元|250000|250000
          $2.49/hr|2.49|NaN
          """)
  void readsNumbersUnderEachDecimalMark(String cell, double point, double comma) {
    Amount amount = Amount.parse(cell);
    assertThat(new double[] {amount.withPoint(), amount.withComma()}).containsExactly(point, comma);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "H100",
        "1.2.3",
        "<5",
        "about 5",
        "1e999",
        "(5",
        "1-2",
        "12:30",
        "#REF!",
        "-",
        "8 GPU boards"
      })
  void leavesOtherTextAlone(String cell) {
    assertThat(Amount.parse(cell)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "$1,000-$1,400|1000|1400",
        "30–35k|30000|35000",
        "900 to 1.2k|900|1200",
        "$1.2-1.5m|1200000|1500000"
      })
  void readsRanges(String cell, double low, double high) {
    assertThat(Amount.range(cell)).extracting(Amount::withPoint).containsExactly(low, high);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-04-03T14:05:06|2026-04-03T14:05:06
          2026/04/03 14:05:06.000|2026-04-03T14:05:06
          2026-04-03T14:05:06.0Z|2026-04-03T14:05:06
          2026-04-03 14:05+02:00|2026-04-03T12:05
          23.04.2026 14:05 - 23.04.2026 15:05|2026-04-23T14:05
          Apr-26|2026-04-01T00:00
          4/30/26 2:05 PM|2026-04-30T14:05
          30/04/2026 12:05 am|2026-04-30T00:05
          3-Apr-26|2026-04-03T00:00
          April 3rd, 2026|2026-04-03T00:00
          3. März 2026|2026-03-03T00:00
          Fri Apr  3 14:05:06 UTC 2026|2026-04-03T14:05:06
          Fri Feb 27 2026 13:57:44 GMT-0800 (Pacific Standard Time)|2026-02-27T21:57:44
          Apr 2026|2026-04-01T00:00
          2026-04|2026-04-01T00:00
          04/2026|2026-04-01T00:00
          2026M04|2026-04-01T00:00
          Q2 2026|2026-04-01T00:00
          2026年4月3日|2026-04-03T00:00
          """)
  void readsDates(String cell, LocalDateTime utc) {
    Timestamp stamp = Timestamp.parse(cell);
    assertThat(stamp.isAmbiguous()).isFalse();
    double time = Double.isNaN(stamp.dayFirst()) ? stamp.monthFirst() : stamp.dayFirst();
    assertThat(time - stamp.offset()).isEqualTo((double) utc.toEpochSecond(ZoneOffset.UTC));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-02-30",
        "13/13/2026",
        "Unknown",
        "1000-1400",
        "node-01-02",
        "2026-04-03T25:00:00",
        "2026.04",
        "Mar 15 03:12:00",
        "15-Mar"
      })
  void refusesWhatIsNoDate(String cell) {
    assertThat(Timestamp.parse(cell)).isNull();
  }
}
