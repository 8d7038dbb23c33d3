package gpurisk.engine.formula;

import gpurisk.engine.graph.Expr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** Correlates normal scores, and finds the nearest matrix that can. */
public final class Copula {
  private static final double TOLERANCE = 1e-10;

  private Copula() {}

  /** Returns the correlation of normal scores that gives this Spearman's rank correlation. */
  public static double ofRank(double rank) {
    return Math.abs(rank) == 1 ? rank : 2 * Math.sin(Math.PI * rank / 6);
  }

  public static double toRank(double correlation) {
    return 6 / Math.PI * Math.asin(correlation / 2);
  }

  /** Tells whether any set of variables could have these correlations. */
  public static boolean possible(double[][] matrix) {
    return factor(matrix).length > 0;
  }

  /** Returns scores with the given correlations, made from independent ones. */
  public static List<Expr> correlate(List<Expr> scores, double[][] matrix) {
    double[][] lower = factor(matrix);
    List<Expr> result = new ArrayList<>();
    for (int i = 0; i < scores.size(); i++) {
      Expr sum = scores.get(i).times(lower[i][i]);
      for (int j = 0; j < i; j++) {
        sum = sum.plus(scores.get(j).times(lower[i][j]));
      }
      result.add(sum);
    }
    return result;
  }

  /**
   * Returns the Cholesky factor, or no rows if there is none. Unlike the library's, it takes a
   * singular matrix, which a correlation of 1 makes, and keeps the rows in order.
   */
  private static double[][] factor(double[][] matrix) {
    int n = matrix.length;
    double[][] lower = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        double rest = matrix[i][j];
        for (int k = 0; k < j; k++) {
          rest -= lower[i][k] * lower[j][k];
        }
        if (i == j ? rest < -TOLERANCE : lower[j][j] == 0 && Math.abs(rest) > 1e-7) {
          return new double[0][];
        }
        if (i == j) {
          lower[i][i] = rest > TOLERANCE ? Math.sqrt(rest) : 0;
        } else if (lower[j][j] > 0) {
          lower[i][j] = rest / lower[j][j];
        }
      }
    }
    return lower;
  }

  /**
   * Returns the nearest possible correlation matrix, by Higham's alternating projections (2002).
   *
   * @param margin the least eigenvalue to leave, so that the result survives rounding
   */
  public static double[][] nearest(double[][] matrix, double margin) {
    int n = matrix.length;
    RealMatrix unit = MatrixUtils.createRealMatrix(matrix);
    RealMatrix correction = MatrixUtils.createRealMatrix(n, n);
    RealMatrix definite = unit;
    // A round takes time as n cubed, and any round's result is possible, so large sets stop early.
    int rounds = n <= 30 ? 200 : 12;
    for (int round = 0; round < rounds; round++) {
      RealMatrix shifted = unit.subtract(correction);
      definite = withEigenvaluesAtLeast(shifted, margin);
      correction = definite.subtract(shifted);
      unit = definite.copy();
      for (int i = 0; i < n; i++) {
        unit.setEntry(i, i, 1);
      }
      if (unit.subtract(definite).getNorm() < TOLERANCE) {
        break;
      }
    }
    double[][] data = definite.getData();
    double[][] scaled = new double[n][n];
    for (int i = 0; i < n; i++) {
      int row = i;
      Arrays.setAll(scaled[i], j -> data[row][j] / Math.sqrt(data[row][row] * data[j][j]));
    }
    return scaled;
  }

  private static RealMatrix withEigenvaluesAtLeast(RealMatrix matrix, double least) {
    EigenDecomposition eigen = new EigenDecomposition(symmetric(matrix));
    double[] values =
        Arrays.stream(eigen.getRealEigenvalues()).map(v -> Math.max(v, least)).toArray();
    return symmetric(
        eigen
            .getV()
            .multiply(MatrixUtils.createRealDiagonalMatrix(values))
            .multiply(eigen.getVT()));
  }

  private static RealMatrix symmetric(RealMatrix matrix) {
    return matrix.add(matrix.transpose()).scalarMultiply(0.5);
  }
}
