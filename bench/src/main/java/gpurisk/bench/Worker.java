package gpurisk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A JVM that stays warm between the harness's rounds. A request is a line of arguments parted by
 * tabs. The reply is a line with the nanoseconds taken and a count of bytes, then those bytes.
 */
public final class Worker {
  private Worker() {}

  /** Serves gpurisk commands until standard input ends. */
  public static void main(String[] args) throws IOException {
    serve(
        arguments -> {
          byte[] report = Command.run(arguments);
          return () -> report;
        });
  }

  /**
   * Times the job on each request. What it returns makes the reply, after the clock has stopped.
   */
  public static void serve(Function<String[], Supplier<byte[]>> job) throws IOException {
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String[] arguments = line.split("\t", -1);
      long start = System.nanoTime();
      Supplier<byte[]> result = job.apply(arguments);
      long nanos = System.nanoTime() - start;
      byte[] reply = result.get();
      System.out.println(nanos + " " + reply.length);
      System.out.write(reply);
      System.out.flush();
    }
  }
}
