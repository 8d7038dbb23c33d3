package gpurisk.bench.peers;

import gpurisk.bench.Worker;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;

/** Serves one workload's peer. A request is the trials and the seed; the reply, every value. */
public final class PeerWorker {
  private PeerWorker() {}

  public static void main(String[] args) throws IOException {
    Peer peer = Peer.of(args[0]);
    Worker.serve(
        request -> {
          double[][] rows = peer.simulate(Integer.parseInt(request[0]), Long.parseLong(request[1]));
          return () -> bytes(rows);
        });
  }

  private static byte[] bytes(double[][] rows) {
    ByteBuffer bytes = ByteBuffer.allocate(rows.length * rows[0].length * Double.BYTES);
    DoubleBuffer values = bytes.order(ByteOrder.nativeOrder()).asDoubleBuffer();
    for (double[] row : rows) {
      values.put(row);
    }
    return bytes.array();
  }
}
