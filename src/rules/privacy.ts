import type { SourceFile } from '../format/source-file.js';
import { findLeaks, type Leak, type PrivacyOptions } from '../privacy/index.js';
import type { AnyProblem } from './causes.js';

export const PRIVACY_RULES: readonly string[] = ['secret', 'personal-data'] satisfies Leak['category'][];

/** The leaks in the names of a registry's file and its folders. */
export function leaksInPath({ path, outside }: SourceFile, privacy: PrivacyOptions | undefined) {
  const [, ...names] = outside ? [] : path.split('/').map((name) => name.replace(/\.json$/, ''));
  return names.flatMap((name) =>
    findLeaks(name, privacy).map((leak) => ({ ...leak, value: name.slice(leak.start, leak.end) })),
  );
}

export function pathLeakProblem({ category, kind }: Leak): AnyProblem {
  return { rule: category, code: `${category}-in-path`, kind };
}

export function leakProblem({ category, kind, start }: Leak): AnyProblem {
  return { rule: category, code: category, kind, offset: start };
}
