// The expected values are those of SciPy 1.17.1: binom.cdf, hypergeom.cdf and t.cdf, with the same arguments.
import { expect, test } from 'vitest';
import { binomialCdf, hypergeometricCdf, studentCdf } from '../../src/results/distributions.js';

test.each([
  [binomialCdf, [0, 1, 0.9], 0.1],
  [binomialCdf, [1, 3, 0.9], 0.028],
  [binomialCdf, [6, 9, 0.9], 0.052972138],
  [binomialCdf, [5, 9, 0.85], 0.0339315157266],
  [binomialCdf, [49, 60, 0.9], 0.0342091230787],
  [binomialCdf, [59, 60, 0.9], 0.9982029897],
  [binomialCdf, [8900, 10000, 0.9], 0.000529941735557],
  [hypergeometricCdf, [0, 6, 3, 3], 0.05],
  [hypergeometricCdf, [49, 51, 50, 50], 0.980392156863],
  [hypergeometricCdf, [40, 100, 90, 50], 0.000593419672586],
  [hypergeometricCdf, [1, 20, 10, 10], 0.000546666955336],
  [hypergeometricCdf, [7, 20, 16, 10], 0.291021671827],
  [hypergeometricCdf, [880, 2000, 1800, 1000], 0.00178240138128],
  [studentCdf, [0, 5], 0.5],
  [studentCdf, [6.31, 1], 0.949970760263],
  [studentCdf, [2.92, 2], 0.950000422219],
  [studentCdf, [-1.2, 3], 0.158131057349],
  [studentCdf, [1.86, 8], 0.950034694545],
  [studentCdf, [1, 29], 0.837209005992],
  [studentCdf, [2.6, 199], 0.994989282417],
  [studentCdf, [Number.POSITIVE_INFINITY, 2], 1],
])('%o of %j is %d', (cdf, given, expected) => {
  expect(cdf(...given) / expected).toBeCloseTo(1, 7);
});
