import fc from 'fast-check';

/** The same cases on every run. `npm run fuzz` sets both variables. */
export const propertyRuns = (usual) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? usual),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** A JSON value with a few of its fields replaced by anything, renamed or taken out. */
export function damaged(value, extraValues = fc.string()) {
  const replacement = fc.oneof(fc.jsonValue({ maxDepth: 2 }), extraValues, fc.constant(undefined));
  const edit = fc.tuple(fc.nat(), replacement, fc.option(extraValues, { freq: 2, nil: undefined }));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(value);
    for (const [index, other, newKey] of edits) {
      const places = placesIn(copy);
      const [parent, key] = places[index % places.length];
      parent[index % 4 === 0 && newKey !== undefined ? newKey : key] = structuredClone(other);
    }
    return copy;
  });
}
