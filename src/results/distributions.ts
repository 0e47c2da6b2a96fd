// The three distributions that verdicts need. The tests compare each with a statistics library, which would take
// longer to load than a query takes to run.

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let index = 1; index <= Math.min(k, n - k); index++) sum += Math.log((n - index + 1) / index);
  return sum;
}

/** The chance of `hits` or fewer in `runs`, each of which is a hit with the chance `rate`. */
export function binomialCdf(hits: number, runs: number, rate: number): number {
  let [sum, logTerm] = [0, runs * Math.log(1 - rate)];
  for (let count = 0; count <= hits; count++) {
    sum += Math.exp(logTerm);
    logTerm += Math.log(((runs - count) / (count + 1)) * (rate / (1 - rate)));
  }
  return sum;
}

/** The chance of `hits` or fewer in `drawn` runs out of `all`, of which `allHits` are hits. */
export function hypergeometricCdf(hits: number, all: number, allHits: number, drawn: number): number {
  const logWays = logChoose(all, drawn);
  let sum = 0;
  for (let count = Math.max(0, drawn - (all - allHits)); count <= hits; count++)
    sum += Math.exp(logChoose(allHits, count) + logChoose(all - allHits, drawn - count) - logWays);
  return sum;
}

/** Student's t, by its finite series for whole degrees of freedom. */
export function studentCdf(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const [sine, cosine, isOdd] = [Math.sin(angle), Math.cos(angle), degrees % 2 === 1];
  let [sum, term] = [0, isOdd ? cosine : 1];
  for (let power = isOdd ? 1 : 0; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return 0.5 + (isOdd ? (angle + sine * sum) / Math.PI : (sine * sum) / 2);
}
