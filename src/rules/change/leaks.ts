import { CONFIG_FILE } from '../../format/layout.js';
import type { SourceFile } from '../../format/source-file.js';
import { findLeaks, type Leak, type PrivacyOptions } from '../../privacy/index.js';
import { leaksInPath } from '../privacy.js';
import type { ChangeContext, ChangeRule } from './context.js';

type ValuedLeak = Leak & { value: string };

/** The leaks that count in a file of the change. Nothing if it is too large to read. */
function leaksIn(file: SourceFile, { roles, registry }: ChangeContext): ValuedLeak[] | undefined {
  const { privacy } = registry.contents.config;
  if (!file.outside) return allLeaksIn(file, privacy);
  const role = roles.get(file) ?? 'own';
  if (role === 'own') return [];
  const leaks = allLeaksIn(file, privacy);
  return role === 'other' ? (leaks ?? []).filter((leak) => leak.category === 'secret') : leaks;
}

function allLeaksIn(file: SourceFile, privacy: PrivacyOptions | undefined): ValuedLeak[] | undefined {
  const text = file.link ? '' : file.read()?.text;
  if (text === undefined) return undefined;
  const isPicture = file.outside && text.includes('\0') && !/\.(?:log|txt)$/i.test(file.path);
  return [
    ...(isPicture ? [] : findLeaks(text, privacy)).map((leak) => ({
      ...leak,
      value: text.slice(leak.start, leak.end),
    })),
    ...leaksInPath(file, privacy).map((leak) => ({ ...leak, start: 0 })),
  ];
}

/** Whether a value stands in some files. They are only read when it is first asked. */
function leakTest(files: readonly SourceFile[], privacy: PrivacyOptions | undefined): (leak: ValuedLeak) => boolean {
  let values: Set<string> | undefined;
  return ({ value }) => {
    values ??= new Set(files.flatMap((file) => allLeaksIn(file, privacy) ?? []).map((leak) => leak.value));
    return values.has(value);
  };
}

/**
 * What the change leaks outside the registry's folders. What a file held before is not its doing, and
 * the configuration is checked with its other mistakes.
 */
export function leaksOutside(context: ChangeContext): [SourceFile, Leak[]][] {
  const { files, before } = context.change.outside;
  const wasThere = leakTest(before, context.registry.contents.config.privacy);
  return files
    .filter(({ path }) => path !== CONFIG_FILE)
    .map((file): [SourceFile, Leak[]] => [file, leaksIn(file, context)?.filter((leak) => !wasThere(leak)) ?? []])
    .filter(([, leaks]) => leaks.length > 0);
}

export const secretInHistory: ChangeRule = {
  id: 'secret-in-history',
  *check(context) {
    const { change, registry, touched } = context;
    const { privacy } = registry.contents.config;
    // Each commit names its author anyway, so only a secret counts in its message.
    for (const { commit, file } of change.messages) {
      const leak = allLeaksIn(file, privacy)?.find(({ category }) => category === 'secret');
      if (leak)
        yield { file, code: 'secret-in-message', offset: leak.start, commit: commit.slice(0, 7), kind: leak.kind };
    }

    // A leak that is still there has its own finding, and one from the base is not this change's doing.
    const scanned = change.outside.files.filter((file) => (context.roles.get(file) ?? 'own') !== 'own');
    const isKnown = leakTest([...touched, ...scanned, ...change.before, ...change.outside.before], privacy);
    const reported = new Set<string>();
    for (const { commit: hash, file } of [...change.history, ...change.outside.history]) {
      const commit = hash.slice(0, 7);
      const leaks = leaksIn(file, context)?.filter((leak) => !isKnown(leak) && !reported.has(leak.value));
      if (!leaks) yield { file, code: 'history-too-large', severity: 'warning', commit };
      for (const leak of leaks ?? []) reported.add(leak.value);
      const worst = leaks?.find((leak) => leak.category === 'secret') ?? leaks?.[0];
      if (worst) yield { file, code: `${worst.category}-in-history`, offset: worst.start, commit, kind: worst.kind };
    }
  },
};
