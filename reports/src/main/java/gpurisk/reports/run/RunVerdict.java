package gpurisk.reports.run;

import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.reports.Wording;
import gpurisk.reports.checkpoint.CheckpointReport;
import gpurisk.reports.doc.DisplayUnit;
import java.util.ArrayList;
import java.util.List;

/** A run's answer in words. */
public final class RunVerdict {
  private RunVerdict() {}

  public static String of(RunSummary result) {
    Wording wording = new Wording(result.compiled());
    OutputSummary main = result.main();
    return switch (result.compiled().identity().model()) {
      case "cluster" -> cluster(result, wording);
      case "training" -> training(result, wording);
      default ->
          main.isProbability()
              ? main.name()
                  + " holds in "
                  + DisplayUnit.SHARE.rough(main.summary().mean())
                  + " of trials."
              : "The median of " + main.name() + " is " + wording.spread(main) + ".";
    };
  }

  public static String of(Recommendation advice) {
    return "Checkpoint every "
        + DisplayUnit.MINUTES.format(advice.minutes())
        + ". "
        + CheckpointReport.band(advice);
  }

  private static String training(RunSummary result, Wording wording) {
    OutputSummary failures = result.output("failures").orElseThrow();
    double mean = failures.summary().mean();
    return "The run costs "
        + wording.spread(result.main())
        + " and takes "
        + wording.spread(result.output("wall_days").orElseThrow())
        + ". "
        + (mean == 0
            ? "It meets no failure in any trial"
            : "On average it meets " + DisplayUnit.NUMBER.rough(mean) + " failures")
        + ", and "
        + DisplayUnit.SHARE.format(result.output("goodput").orElseThrow().summary().mean())
        + " of its time is useful work.";
  }

  private static String cluster(RunSummary result, Wording wording) {
    int horizon = result.compiled().months().horizon();
    String span = horizon + (horizon == 1 ? " month" : " months");
    List<String> sentences = new ArrayList<>();
    result.payback().ifPresent(payback -> sentences.add(payback(payback, span)));
    sentences.add("It costs " + wording.spread(result.main()) + " over " + span + ".");
    result
        .output(result.compiled().modelOutput("net_npv").isPresent() ? "net_npv" : "npv")
        .ifPresent(npv -> sentences.add(againstRenting(npv, wording)));
    return String.join(" ", sentences);
  }

  private static String payback(PaybackCurve payback, String span) {
    if (payback.probability() == 0) {
      return "The purchase pays back within " + span + " in no trial.";
    }
    long before = payback.byMonth().stream().filter(chance -> chance < 0.5).count();
    boolean certain = payback.byMonth().stream().allMatch(chance -> chance == 0 || chance == 1);
    if (certain) {
      return "The purchase pays back in month " + (before + 1) + ".";
    }
    return "The purchase pays back within "
        + span
        + " in "
        + (payback.probability() == 1
            ? "every trial"
            : DisplayUnit.SHARE.rough(payback.probability()) + " of trials")
        + (payback.probability() < 0.5
            ? "."
            : ", and has an even chance by month " + (before + 1) + ".");
  }

  private static String againstRenting(OutputSummary npv, Wording wording) {
    double mean = npv.summary().mean();
    String average = (mean < 0 ? "loses " : "gains ") + wording.money().rough(Math.abs(mean));
    return npv.summary().sd() == 0
        ? "Against renting it " + average + ", discounted."
        : "Against renting it "
            + average
            + " on average, discounted, and is ahead in "
            + DisplayUnit.SHARE.rough(1 - npv.summary().shareAtMost(0))
            + " of trials.";
  }
}
