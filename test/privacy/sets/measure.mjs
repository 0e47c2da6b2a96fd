const MARKERS = /\[redacted:[a-z0-9-]+\]|<user>/g;
const FRAGMENT = 8;

/** A leak is fully removed only if no eight characters in a row of it are left. */
export function survives({ text, secret }, scrubbed) {
  const output = scrubbed.replace(MARKERS, '\0');
  const surroundings = text.replaceAll(secret, '\0');
  const length = Math.min(FRAGMENT, secret.length);
  for (let i = 0; i + length <= secret.length; i++) {
    const fragment = secret.slice(i, i + length);
    if (output.includes(fragment) && !surroundings.includes(fragment)) return true;
  }
  return false;
}

/** Runs `scrub` on a set's leaks and clean items for the seeds 1 to `seeds`. */
export function measure(set, scrub, seeds) {
  const allSeeds = Array.from({ length: seeds }, (_, i) => i + 1);
  const leaks = allSeeds.flatMap((seed) => set.leaks(seed));
  const clean = allSeeds.flatMap((seed) => set.clean(seed));
  const missed = leaks.filter((leak) => survives(leak, scrub(leak.text).text));
  const touched = clean.filter(({ text }) => scrub(text).text !== text);
  return {
    leaks: leaks.length,
    clean: clean.length,
    missed,
    touched,
    removedShare: 1 - missed.length / leaks.length,
    touchedShare: touched.length / clean.length,
  };
}
