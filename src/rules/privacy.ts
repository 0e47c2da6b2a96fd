import type { Problem } from '../format/problem.js';
import type { Leak } from '../privacy/index.js';

export const PRIVACY_RULES: readonly string[] = ['secret', 'personal-data'] satisfies Leak['category'][];

export function leakProblem({ category, kind, start }: Leak): Problem {
  const place = { rule: category, offset: start };
  if (category === 'secret') {
    return {
      ...place,
      message: `This looks like a credential (${kind}).`,
      remedy: 'Revoke it first: once pushed or posted, it is public. Then redact it with `skill-compat scrub --write`.',
    };
  }
  return {
    ...place,
    message: `This looks like personal data (${kind}).`,
    remedy:
      'Redact it with `skill-compat scrub --write`. A maintainer can list a value that is meant to be public under `privacy.allow`.',
  };
}
