import type { SourceFile } from '../../format/source-file.js';
import { findLeaks, type PrivacyOptions } from '../../privacy/index.js';
import { leaksInPath } from '../privacy.js';
import type { ChangeRule } from './context.js';

export const secretInHistory: ChangeRule = {
  id: 'secret-in-history',
  *check({ change, registry, touched }) {
    if (change.history.length === 0) return;
    const { privacy } = registry.contents.config;
    // A leak that is still there has its own finding, and one from the base is not this change's doing.
    const known = new Set(
      [...touched, ...change.before].flatMap((file) => leaksIn(file, privacy) ?? []).map((leak) => leak.value),
    );
    for (const { commit: hash, file } of change.history) {
      const commit = hash.slice(0, 7);
      const leaks = leaksIn(file, privacy)?.filter((leak) => !known.has(leak.value));
      if (!leaks) yield { file, code: 'history-too-large', severity: 'warning', commit };
      for (const leak of leaks ?? []) known.add(leak.value);
      const worst = leaks?.find((leak) => leak.category === 'secret') ?? leaks?.[0];
      if (worst) yield { file, code: `${worst.category}-in-history`, offset: worst.start, commit, kind: worst.kind };
    }
  },
};

function leaksIn(file: SourceFile, privacy: PrivacyOptions | undefined) {
  const text = file.link ? '' : file.read()?.text;
  if (text === undefined) return undefined;
  return [
    ...findLeaks(text, privacy).map((leak) => ({ ...leak, value: text.slice(leak.start, leak.end) })),
    ...leaksInPath(file, privacy).map((leak) => ({ ...leak, start: 0 })),
  ];
}
