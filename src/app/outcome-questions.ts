import { shortHash } from '../format/layout.js';
import type { Outcome } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import { plural } from '../messages/en/words.js';
import { readRealText } from './new/readers.js';
import { choicesOf, chooseOrSkip, confirm, type Respondent } from './questions.js';

interface Judged {
  id: string;
  /** What the questions call the answer. */
  name: string;
  checks: readonly string[];
  /** The label of a choice that leaves it unjudged, if there is to be one. */
  skip?: string;
}

/** Asks about each check, and then for a status that those answers allow. */
export async function askOutcome(
  ask: Respondent,
  { id, name, checks: texts, skip }: Judged,
): Promise<Outcome | undefined> {
  const checks: NonNullable<Outcome['checks']> = [];
  for (const text of texts)
    checks.push({ text, met: await confirm(ask, `${id}.met-${shortHash(text)}`, `${name}: ${text}`, 'yes') });
  const met = checks.filter((check) => check.met).length;
  const choices = choicesOf('outcome', (each) => each !== 'complete' || met === checks.length);
  const question = { id: `${id}.outcome`, message: `${name}: how did it end?`, choices };
  const status = skip ? await chooseOrSkip(ask, question, skip) : await ask.choose(question);
  if (!status) return undefined;
  const summary = await ask.text({
    id: `${id}.summary`,
    message: `${name}: what was delivered, and what was not?`,
    initial:
      checks.length > 0
        ? `Met ${met} of ${plural(checks.length, 'check')}.`
        : skip && termOf('outcome', status).meaning,
    read: readRealText,
  });
  return { status, summary, checks: checks.length > 0 ? checks : undefined };
}
