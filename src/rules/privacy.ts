import type { Problem } from '../format/problem.js';
import type { SourceFile } from '../format/source-file.js';
import { findLeaks, type Leak, type PrivacyOptions } from '../privacy/index.js';

export const PRIVACY_RULES: readonly string[] = ['secret', 'personal-data'] satisfies Leak['category'][];

/** The leaks in the names of a registry's file and its folders. */
export function leaksInPath({ path, outside }: SourceFile, privacy: PrivacyOptions | undefined) {
  const names = outside
    ? []
    : path
        .split('/')
        .slice(1)
        .map((name) => name.replace(/\.json$/, ''));
  return names.flatMap((name) =>
    findLeaks(name, privacy).map((leak) => ({ ...leak, value: name.slice(leak.start, leak.end) })),
  );
}

export function pathLeakProblem({ category, kind }: Leak): Problem {
  const isSecret = category === 'secret';
  return {
    rule: category,
    message: `The file's path holds what looks like ${isSecret ? 'a credential' : 'personal data'} (${kind}).`,
    remedy: `${isSecret ? 'Revoke it first. Then move' : 'Move'} the file to <the skill's name>/<id>.json.`,
  };
}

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
