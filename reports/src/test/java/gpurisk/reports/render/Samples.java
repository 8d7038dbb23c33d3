package gpurisk.reports.render;

import gpurisk.reports.doc.Bars;
import gpurisk.reports.doc.Block;
import gpurisk.reports.doc.BudgetLookup;
import gpurisk.reports.doc.Cell;
import gpurisk.reports.doc.DisplayUnit;
import gpurisk.reports.doc.HeatMap;
import gpurisk.reports.doc.Histogram;
import gpurisk.reports.doc.LineChart;
import gpurisk.reports.doc.Report;
import gpurisk.reports.doc.Section;
import gpurisk.reports.doc.Table;
import gpurisk.reports.doc.Tile;
import gpurisk.reports.doc.TornadoChart;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Reports of invented figures that use every kind of block. */
final class Samples {
  static final DisplayUnit USD = DisplayUnit.money("USD");
  static final double NEVER = Double.POSITIVE_INFINITY;
  static final List<String> AWKWARD_NAMES =
      List.of(
          "<script>alert(1)</script>",
          "=1+1",
          "a|b",
          "液冷机柜与配电系统（含安装调试及三年维保服务）",
          "capex.a_very_long_name_with_no_spaces_at_all_that_goes_on_and_on_and_on_past_any_column",
          "\u001b[31mred\u0007\nsecond \"line\", *starred* & [linked](x)",
          "W".repeat(120));

  private Samples() {}

  static byte[] bytes(ReportFormat format, Report report) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      format.write(report, out, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static String text(ReportFormat format, Report report) {
    return new String(bytes(format, report), StandardCharsets.UTF_8);
  }

  static Report of(Block... blocks) {
    return Report.of("", "").add(Section.of("").add(blocks));
  }

  static double[] grid(double from, double to, int count) {
    return IntStream.range(0, count)
        .mapToDouble(i -> from + (to - from) * i / (count - 1))
        .toArray();
  }

  static double[] map(double[] xs, DoubleUnaryOperator f) {
    return Arrays.stream(xs).map(f).toArray();
  }

  static double[] bell(int bins, double peak) {
    double[] raw = map(grid(0.02, 1, bins), x -> Math.exp(-6 * Math.pow(Math.log(x / peak), 2)));
    double sum = Arrays.stream(raw).sum();
    return map(raw, x -> x / sum);
  }

  static Report paper() {
    Report report = Report.of("512 H100 GPUs, owned for four years", "1,000,000 trials · seed 1");
    report
        .section("")
        .add(
            Block.lead(
                "Buying pays back in 71% of trials. It most likely costs $31.5M, and one time in"
                    + " ten more than $35.0M."))
        .addFull(
            Block.tiles(
                Tile.of(
                    "Chance of payback",
                    DisplayUnit.SHARE.cell(0.71342, 0.0009).at("payback.probability"),
                    "within 48 months"),
                Tile.of(
                    "Total cost, P50", USD.cell(31_512_345), "$28.1M to $35.0M in 8 trials of 10"),
                Tile.of(
                    "Budget for 80% confidence",
                    USD.cell(33_712_345), "$2.9M above the single guess"),
                Tile.of("Payback, P50", DisplayUnit.MONTHS.cell(38))))
        .add(
            Table.of("The range of outcomes", "Output", "P10", "P50", "P90", "Mean")
                .row(
                    "Total cost of ownership",
                    USD.cells(28_123_456, 31_512_345, 35_012_345, 31_612_345))
                .row("Net present value", USD.cells(-4_212_345, 3_112_345, 11_312_345, 3_412_345))
                .row("Cost per useful GPU-hour", USD.cells(1.8712, 2.4312, 3.3921, 2.5512))
                .row("Payback", DisplayUnit.MONTHS.cells(27, 38, NEVER, NEVER)))
        .add(
            Block.note(
                "P90 is the value that 90% of trials do not exceed, so a P90 cost is the high"
                    + " one."))
        .add(
            Block.bullets(
                List.of(
                    "Utilization moves the net present value by $11.2M.",
                    "The rent avoided moves it by $8.3M.",
                    "Resale value moves it by $2.6M.")));
    cost(report.section("Cost").newPage());
    time(report.section("Time"));
    decision(report.section("What drives it"));
    Table register =
        Table.of("", "Input", "Formula", "Shape", "P10", "P50", "P90", "Source", "Status");
    for (int i = 0; i < 9; i++) {
      DisplayUnit unit = i % 2 == 0 ? DisplayUnit.SHARE : USD;
      double size = i % 2 == 0 ? 0.613 : 2.41 * Math.pow(7, i - 1);
      register
          .row(
              Cell.text(
                  List.of("demand.utilization", "alternative.price_per_gpu_hour", "residual.share")
                      .get(i % 3)),
              Cell.code("lognormal(p10=30k, p90=80k)"),
              Cell.picture(bell(24, 0.2 + i * 0.05)),
              unit.cell(size * 0.7),
              unit.cell(size),
              unit.cell(size * 1.4),
              i == 0
                  ? Cell.blank()
                  : Cell.text(
                      "Job records for the last twelve months", "Platform team, 2026-03-01"),
              Cell.text(i == 0 ? "guess" : "measured"))
          .flagIf(i == 0);
    }
    report
        .section("Assumptions")
        .fullOnly()
        .add(register, Block.note("! matters much and has no evidence."))
        .add(Block.warnings(List.of("The scenario has no cost for staff.")));
    report
        .section("How to reproduce this")
        .fullOnly()
        .add(
            Table.of("", "", "")
                .row("Version", Cell.text("1.0.0"))
                .row("SHA-256", Cell.code("9f86d081".repeat(8))))
        .add(Block.code("Command", "gpurisk run h100-cluster --out paper.html"))
        .add(
            Block.code(
                "Scenario", "model: cluster\ndemand:\n  utilization: pert(35%, 60%, 85%)\n"));
    return report;
  }

  private static void cost(Section section) {
    double[] chances = grid(0.005, 0.995, 100);
    double[] costs = map(chances, p -> 31.5e6 + 1.57e6 * Math.log(p / (1 - p)));
    section.add(
        Block.paragraph(
            "The single guess, with every input at its median, is $30.8M. The cost is higher than"
                + " that in 61% of trials."),
        Histogram.of(
                "Total cost of ownership",
                USD.axis("Total cost"),
                grid(23e6, 44e6, 51),
                bell(50, 0.4))
            .marker("P10", 28_123_456)
            .marker("Single guess", 30_812_345)
            .marker("P50", 31_512_345)
            .marker("P90", 35_012_345),
        LineChart.of(
                "Chance of staying within a budget",
                USD.axis("Budget"),
                DisplayUnit.SHARE.axis("Chance"))
            .line("Chance", costs, chances)
            .marker("Single guess", 30_812_345)
            .marker("80% confidence", 33_712_345),
        BudgetLookup.of("Total cost", USD, chances, costs),
        Bars.horizontal("Where the money goes", "Category", "Mean", USD.axis("Cost"))
            .bar("Servers", 20_123_456, 18.4e6, 22.1e6)
            .bar("Power", 5_612_345, 3.9e6, 7.7e6)
            .bar("Network", 3_212_345, 2.8e6, 3.7e6)
            .bar("Software", 412_345, 0.3e6, 0.5e6)
            .bar("Resale", -2_912_345, -4.6e6, -1.3e6),
        Table.of(
                "Contingency at 80% confidence", "Category", "Single guess", "Contingency", "Share")
            .row(
                "Servers",
                USD.cell(20_012_345),
                USD.cell(1_912_345),
                DisplayUnit.SHARE.cell(0.6594))
            .row(
                "Everything else",
                USD.cell(10_800_000),
                USD.cell(987_655),
                DisplayUnit.SHARE.cell(0.3406))
            .total("Total", USD.cell(30_812_345), USD.cell(2_900_000), DisplayUnit.SHARE.cell(1)));
  }

  private static void time(Section section) {
    double[] months = grid(0, 48, 49);
    section.add(
        LineChart.of(
                "Cumulative cash against renting",
                DisplayUnit.MONTHS.axis("Time since purchase"),
                USD.axis("Cumulative cash"))
            .band(
                "P10",
                "P90",
                months,
                map(months, m -> -26e6 + m * 0.46e6),
                map(months, m -> -22e6 + m * 0.82e6))
            .band(
                "P25",
                "P75",
                months,
                map(months, m -> -25e6 + m * 0.55e6),
                map(months, m -> -23e6 + m * 0.72e6))
            .line("P50", months, map(months, m -> -24e6 + m * 0.63e6))
            .level("Break-even", 0),
        LineChart.of(
                "Chance of payback by month",
                DisplayUnit.MONTHS.axis("Time since purchase"),
                DisplayUnit.SHARE.axis("Chance of payback"))
            .steps("", months, map(months, m -> 0.78 / (1 + Math.exp((35 - m) / 5)))),
        Bars.columns("Spending by year", "Year", "P50", USD.axis("Spending"))
            .bar("Year 1", 26.2e6, 24e6, 28.7e6)
            .bar("Year 2", 2.6e6, 2.1e6, 3.3e6)
            .bar("Year 3", 2.7e6, 2.1e6, 3.6e6)
            .bar("Year 4", 2.9e6, 2.1e6, 4e6));
  }

  private static void decision(Section section) {
    double[] minutes = map(grid(0, 2, 41), x -> 5 * Math.pow(10, x));
    double[] budgets = grid(28e6, 36e6, 6);
    HeatMap both =
        HeatMap.of(
            "Chance of meeting both",
            DisplayUnit.SHARE.axis("Chance"),
            "Deadline",
            "Budget",
            USD.formatAll(budgets));
    for (int days = 30; days <= 45; days += 5) {
      double inTime = (days - 25) / 20.5;
      both.row(DisplayUnit.DAYS.format(days), map(budgets, b -> inTime * (b - 27e6) / 9.1e6));
    }
    section.add(
        TornadoChart.of("What moves the net present value", USD.axis("Net present value"), 3.41e6)
            .swing("demand.utilization", -2.31e6, 8.92e6)
            .swing("alternative.price_per_gpu_hour", -0.52e6, 7.81e6)
            .swing("residual.share", 2.2e6, 4.8e6)
            .swing("power.price_per_kwh", 4.3e6, 2.3e6),
        Table.of("Options", "Option", "Mean cost", "Chance of being best")
            .row("Buy", USD.cell(29.41e6), DisplayUnit.SHARE.cell(0.7134, 0.0009).withError())
            .emphasiseIf(true)
            .row("Rent", USD.cell(32.83e6), DisplayUnit.SHARE.cell(0.2866, 0.0009).withError())
            .byColumn(),
        LineChart.of(
                "Waste by checkpoint interval",
                DisplayUnit.MINUTES.axis("Interval").log(),
                DisplayUnit.SHARE.axis("Time wasted"))
            .line("Total", minutes, map(minutes, t -> 0.5 / t + t / 4000 + 0.004))
            .line("Saving", minutes, map(minutes, t -> 0.5 / t))
            .line("Lost work", minutes, map(minutes, t -> t / 4000))
            .marker("Recommended", 44.7)
            .marker("Now", 240),
        both);
  }

  static Report awkward(int rows) {
    DisplayUnit yuan = DisplayUnit.money("CNY");
    String script = AWKWARD_NAMES.getFirst();
    Report report = Report.of(script + " 数据中心", AWKWARD_NAMES.getLast());
    Table table = Table.of(script, "=1+1", "a|b", "Shape", "P10", "P50", "P90", "Source");
    Bars bars = Bars.horizontal("Bars", "Item", "Mean", yuan.axis(script));
    Bars columns = Bars.columns("Columns", "Item", "P50", yuan.axis("Cost"));
    TornadoChart tornado = TornadoChart.of("Tornado", yuan.axis("Cost"), 258e6);
    Histogram close =
        Histogram.of(
            "Close", DisplayUnit.NUMBER.axis("x"), grid(1e12 - 1, 1e12 + 1, 41), bell(40, 0.5));
    HeatMap heat =
        HeatMap.of("Heat", DisplayUnit.MONTHS.axis(script), script, "a|b", AWKWARD_NAMES);
    for (int i = 0; i < rows; i++) {
      String name = AWKWARD_NAMES.get(i % AWKWARD_NAMES.size());
      double size = 91_234_567.0 / (1 + i * i);
      table
          .row(
              name,
              Cell.code(name),
              Cell.picture(bell(24, 0.2 + i % 5 * 0.1)),
              yuan.cell(size * 0.8),
              yuan.cell(size),
              yuan.cell(size * 1.3),
              Cell.text(name, "=cmd"))
          .flagIf(i == 1);
      bars.bar(name, size, size * 0.8, i == 2 ? NEVER : size * 1.3);
      tornado.swing(name, 258e6 - size, i == 3 ? Double.NaN : 258e6 + size);
      if (i < AWKWARD_NAMES.size()) {
        columns.bar(name, size);
        close.marker(name, 1e12 + i * 0.01);
        heat.row(name, 1, 12, 24, NEVER, Double.NaN, 6 * i, 48);
      }
    }
    double[] months = grid(1, 48, 48);
    report
        .section(script)
        .add(
            Block.lead(script),
            Block.bullets(AWKWARD_NAMES),
            Block.warnings(List.of("# a", "1. b")))
        .add(
            Block.tiles(
                Tile.of(script, DisplayUnit.MONTHS.cell(NEVER), script),
                Tile.of("Exact", USD.cell(910_366_000).exact()),
                Tile.of("Close", DisplayUnit.NUMBER.cell(1e12 + 0.5).exact())))
        .add(
            Histogram.of(
                    "Constant",
                    USD.axis("Total cost"),
                    new double[] {910_366_000, 910_366_000},
                    new double[] {1})
                .marker("P50", 910_366_000))
        .add(
            LineChart.of("Never", DisplayUnit.MONTHS.axis("Time"), DisplayUnit.SHARE.axis("Chance"))
                .steps(script, months, new double[48])
                .marker("P50", NEVER))
        .add(
            LineChart.of(
                    "Tiny", DisplayUnit.named("<b>").axis("x").log(), DisplayUnit.NUMBER.axis("y"))
                .dots("Data", grid(0, 9, 10), grid(1e-9, 3e-9, 10))
                .line(script, grid(0, 9, 3), new double[] {Double.NaN, 2e-9, 3e-9}))
        .add(BudgetLookup.of(script, yuan, new double[] {0, 1}, new double[] {5, 5}))
        .add(close, columns, heat, Block.code("```\n</pre>" + script + "W".repeat(200)));
    report.section("History: [a]/b?").add(bars, tornado);
    report.section("History: [a]/b?").add(table);
    return report;
  }
}
