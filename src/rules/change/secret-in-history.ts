import type { SourceFile } from '../../format/source-file.js';
import { findLeaks, type PrivacyOptions } from '../../privacy/index.js';
import { leaksInPath } from '../privacy.js';
import type { ChangeRule } from './context.js';

const REWRITE = 'squash the branch into one commit, or open a new pull request from a clean one';

export const secretInHistory: ChangeRule = {
  id: 'secret-in-history',
  *check({ change, registry, touched }) {
    if (change.history.length === 0) return;
    const { privacy } = registry.contents.config;
    // A leak that is still there has its own finding, and one from the base is not this change's doing.
    const known = new Set(
      [...touched, ...change.before].flatMap((file) => leaksIn(file, privacy) ?? []).map((leak) => leak.value),
    );
    for (const { commit, file } of change.history) {
      const leaks = leaksIn(file, privacy)?.filter((leak) => !known.has(leak.value));
      const name = `Commit ${commit.slice(0, 7)}`;
      if (!leaks) {
        const message = `${name} has a version of this file that is too large to check for secrets.`;
        yield { file, severity: 'warning', message, remedy: `To keep it out of the registry's history, ${REWRITE}.` };
        continue;
      }
      for (const leak of leaks) known.add(leak.value);
      const worst = leaks.find((leak) => leak.category === 'secret') ?? leaks[0];
      if (!worst) continue;
      const isSecret = worst.category === 'secret';
      yield {
        file,
        offset: worst.start,
        message: `${name} put ${isSecret ? 'a credential' : 'personal data'} (${worst.kind}) in this file. It is gone now, but the commit still holds it.`,
        remedy: isSecret
          ? `Revoke it first. Then ${REWRITE}.`
          : `To keep it out of the registry's history, ${REWRITE}.`,
      };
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
