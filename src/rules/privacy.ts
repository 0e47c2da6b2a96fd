import type { SourceFile } from '../format/source-file.js';
import { findLeaks, isToleratedOnceMerged, type Leak, type PrivacyOptions } from '../privacy/index.js';
import type { AnyProblem } from './causes.js';

export const PRIVACY_RULES: readonly string[] = ['secret', 'personal-data'] satisfies Leak['category'][];

/** The leaks in the names of a registry's file and its folders. */
export function leaksInPath({ path, outside }: SourceFile, privacy: PrivacyOptions | undefined) {
  const [, ...names] = outside ? [] : path.split('/').map((name) => name.replace(/\.json$/, ''));
  return names.flatMap((name) =>
    findLeaks(name, privacy).map((leak) => ({ ...leak, value: name.slice(leak.start, leak.end) })),
  );
}

export function pathLeakProblem(leak: Leak): AnyProblem {
  const { category, kind } = leak;
  return { rule: category, code: `${category}-in-path`, kind, lenientOnceMerged: isToleratedOnceMerged(leak) };
}

export function leakProblem(leak: Leak): AnyProblem {
  const { category, kind, start } = leak;
  return { rule: category, code: category, kind, offset: start, lenientOnceMerged: isToleratedOnceMerged(leak) };
}

/** Maintainers write the configuration, and may name people in it. `mergedText` is what it said before a change. */
export function secretsInConfig(text: string, mergedText: string, privacy: PrivacyOptions | undefined): AnyProblem[] {
  return findLeaks(text, privacy)
    .filter(({ category, start, end }) => category === 'secret' && !mergedText.includes(text.slice(start, end)))
    .map(({ kind, start }) => ({ rule: 'secret', code: 'secret-in-config', kind, offset: start }));
}
