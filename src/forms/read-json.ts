import { applyFixes } from '../format/fix.js';
import { readStored } from '../format/read.js';
import { fileFromText } from '../format/source-file.js';
import { normaliseSource } from '../format/spelling.js';
import type { Config, Stored } from '../format/types.js';
import { normaliseVersion } from '../format/versions.js';
import { toFindings } from '../rules/finding.js';
import type { Answers } from './answers.js';
import { FENCE } from './headings.js';

/** Fixing one kind of mistake uncovers the next: syntax, keys, values. */
const MOST_ROUNDS = 12;

/** The pasted report or plan, after the fixes that `validate --fix` would make. */
export function readJson(answers: Answers, { privacy }: Config): Stored | undefined {
  const { messages } = answers.form;
  const pasted = answers.needed('json', '');
  if (pasted === '') return undefined;
  // No line of JSON is a fence, so however many the user and GitHub have added, all can go.
  let text = pasted
    .split('\n')
    .filter((line) => !FENCE.test(line))
    .join('\n')
    .replace(/^json\n/i, '');

  const path = 'pasted.json';
  for (let round = 1; ; round++) {
    const { stored, problems } = readStored(fileFromText(path, text, true));
    if (stored) return inPlainSpelling(stored);
    const fixed = applyFixes(text, problems);
    if (fixed.applied.length === 0 || round === MOST_ROUNDS) {
      for (const { rule, severity, line, message, remedy } of toFindings({ path, text, problems }, privacy, messages))
        answers.remarks.push({ rule, severity, message, remedy, where: messages.remarks.jsonLine(line) });
      return undefined;
    }
    text = fixed.text;
  }
}

function inPlainSpelling(stored: Stored): Stored {
  stored.value.skill.source = normaliseSource(stored.value.skill.source);
  if (stored.kind === 'report' && stored.value.client.version) {
    stored.value.client.version = normaliseVersion(stored.value.client.version);
  }
  return stored;
}
