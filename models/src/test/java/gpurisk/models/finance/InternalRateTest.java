package gpurisk.models.finance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.polynomials.PolynomialFunction;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.junit.jupiter.api.Test;

class InternalRateTest {
  @Test
  void oneOutlayAndOneReturnAYearLater() {
    double[] flows = new double[13];
    flows[0] = -100;
    flows[12] = 125;
    assertThat(InternalRate.of(flows)).isCloseTo(0.25, within(1e-12));
    flows[12] = 40;
    assertThat(InternalRate.of(flows)).isCloseTo(-0.6, within(1e-12));
    flows[12] = 100;
    assertThat(InternalRate.of(flows)).isCloseTo(0, within(1e-12));
  }

  @Test
  void flowsWithNoRootAreAtAnEnd() {
    assertThat(InternalRate.of(new double[] {-5, 0, -1})).isEqualTo(-1);
    assertThat(InternalRate.of(new double[] {-1, 1, -1})).isEqualTo(-1);
    assertThat(InternalRate.of(new double[] {0, 2, 3})).isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(InternalRate.of(new double[] {1, -1, 1})).isEqualTo(Double.POSITIVE_INFINITY);
  }

  @Test
  void takesTheHighestOfRootsThatAreCloseTogether() {
    PolynomialFunction flows = new PolynomialFunction(new double[] {1});
    for (double rate : new double[] {-0.3, 0.1, 0.2, 0.21}) {
      flows =
          flows.multiply(new PolynomialFunction(new double[] {-Math.pow(1 + rate, -1 / 12.0), 1}));
    }
    assertThat(InternalRate.of(flows.getCoefficients())).isCloseTo(0.21, within(1e-4));
  }

  /** The roots of a polynomial are the eigenvalues of its companion matrix. */
  @Test
  void agreesWithEigenvaluesWhenTheSignChangesOften() {
    Random random = new Random(4);
    int several = 0;
    for (int i = 0; i < 400; i++) {
      double[] flows = random.doubles(3 + random.nextInt(14), -1, 1).toArray();
      double[] factors = positiveRoots(flows);
      several += factors.length > 1 ? 1 : 0;
      double found = InternalRate.of(flows);
      if (factors.length == 0) {
        assertThat(found).isEqualTo(flows[0] < 0 ? -1 : Double.POSITIVE_INFINITY);
      } else {
        double expected = Math.pow(factors[0], -12) - 1;
        assertThat(found).isCloseTo(expected, within(1e-7 * (1 + Math.abs(expected))));
      }
    }
    assertThat(several).isGreaterThan(40);
  }

  private static double[] positiveRoots(double[] flows) {
    int degree = flows.length - 1;
    double[][] companion = new double[degree][degree];
    for (int i = 0; i < degree; i++) {
      companion[i][degree - 1] = -flows[i] / flows[degree];
      if (i > 0) {
        companion[i][i - 1] = 1;
      }
    }
    EigenDecomposition roots = new EigenDecomposition(MatrixUtils.createRealMatrix(companion));
    return IntStream.range(0, degree)
        .filter(i -> roots.getImagEigenvalue(i) == 0 && roots.getRealEigenvalue(i) > 0)
        .mapToDouble(roots::getRealEigenvalue)
        .sorted()
        .toArray();
  }
}
