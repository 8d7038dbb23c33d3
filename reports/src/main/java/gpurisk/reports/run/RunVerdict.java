package gpurisk.reports.run;

import gpurisk.analysis.interval.Recommendation;
import gpurisk.analysis.run.RunSummary;
import gpurisk.analysis.trials.OutputSummary;
import gpurisk.analysis.trials.PaybackCurve;
import gpurisk.models.declare.Role;
import gpurisk.reports.Wording;
import gpurisk.reports.checkpoint.CheckpointReport;
import gpurisk.reports.doc.DisplayUnit;
import java.util.ArrayList;
import java.util.List;

/** A run's answer in words. */
public final class RunVerdict {
  private RunVerdict() {}

  public static String of(RunSummary result) {
    Wording wording = new Wording(result.scenario());
    OutputSummary main = result.figures().main();
    return main.role() == Role.USERS
        ? custom(main, wording)
        : result.scenario().has(Role.DURATION)
            ? training(result, wording)
            : cluster(result, wording);
  }

  public static String of(Recommendation advice) {
    return "Checkpoint every "
        + DisplayUnit.MINUTES.format(advice.minutes())
        + ". "
        + CheckpointReport.band(advice);
  }

  private static String custom(OutputSummary main, Wording wording) {
    return main.isProbability()
        ? main.name()
            + " holds in "
            + DisplayUnit.SHARE.rough(main.summary().mean())
            + " of trials."
        : "The median of " + main.name() + " is " + wording.spread(main) + ".";
  }

  private static String training(RunSummary result, Wording wording) {
    OutputSummary failures = result.figures().output(Role.FAILURES).orElseThrow();
    double mean = failures.summary().mean();
    return "The run costs "
        + wording.spread(result.figures().main())
        + " and takes "
        + wording.spread(result.figures().output(Role.DURATION).orElseThrow())
        + ". "
        + (mean == 0
            ? "It meets no failure in any trial"
            : "On average it meets " + DisplayUnit.NUMBER.rough(mean) + " failures")
        + ", and "
        + DisplayUnit.SHARE.format(
            result.figures().output(Role.GOODPUT).orElseThrow().summary().mean())
        + " of its time is useful work.";
  }

  private static String cluster(RunSummary result, Wording wording) {
    int horizon = result.scenario().horizon();
    String span = horizon + (horizon == 1 ? " month" : " months");
    List<String> sentences = new ArrayList<>();
    result.figures().payback().ifPresent(payback -> sentences.add(payback(payback, span)));
    sentences.add("It costs " + wording.spread(result.figures().main()) + " over " + span + ".");
    result.figures().gain().ifPresent(npv -> sentences.add(againstRenting(npv, wording)));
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
