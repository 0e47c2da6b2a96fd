import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import type { Match } from '../leak.js';

const RULE_PREFIX = '@secretlint/secretlint-rule-';

/** Text that every finding of a rule holds. A rule runs only near its keywords. */
const KEYWORDS: Record<string, RegExp> = {
  github: /gh[pousr]_|github_pat_/,
  openai: /T3BlbkFJ/,
  anthropic: /sk-ant-/,
};

export function findWithSecretlint(text: string): Match[] {
  const matches: Match[] = [];
  for (const [name, keyword] of Object.entries(KEYWORDS)) {
    if (!keyword.test(text)) continue;
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (id, data) => ({ message: '', messageId: String(id), data }),
      ignore: () => {},
      report: ({ range: [start, end] }) => matches.push({ kind: `${name}-token`, start, end }),
    };
    const rule = rules.find(({ meta }) => meta.id === RULE_PREFIX + name);
    rule?.create(context, {}).file?.({ content: text, ext: '.txt' } as SecretLintSourceCode);
  }
  return matches;
}
