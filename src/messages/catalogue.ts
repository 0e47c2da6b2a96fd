/**
 * One entry for each code of a union, which gets that code's data. A code without an entry, or an entry without a
 * code, fails the type check.
 */
export type Catalogue<Coded extends { code: string }, Words = string> = {
  [Code in Coded['code']]: (data: Coded & { code: Code }) => Words;
};

export function wordsFor<Coded extends { code: string }, Words>(
  catalogue: Catalogue<Coded, Words>,
  coded: Coded,
): Words {
  return catalogue[coded.code as Coded['code']](coded);
}

/** For each cause of a finding: what is wrong, and what to do. */
export type FindingCatalogue<Cause extends { code: string }> = Catalogue<Cause, [message: string, remedy: string]>;
