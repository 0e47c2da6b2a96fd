import { shortHash } from '../format/layout.js';
import type { CheckResult, Outcome } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import { checksSummary } from './judge/outcome.js';
import { readRealText } from './new/readers.js';
import { choicesOf, chooseOrSkip, confirm, type Respondent } from './questions.js';

interface Judged {
  id: string;
  /** What the questions call the answer. */
  name: string;
  checks: readonly string[];
  /** For each check, its result if it has one already. */
  known?: readonly (CheckResult | null)[] | undefined;
  /** The label of a choice that leaves it unjudged, if there is to be one. */
  skip?: string;
}

/** Asks about each check, and then for a status that those answers allow. */
export async function askOutcome(
  ask: Respondent,
  { id, name, checks: texts, known, skip }: Judged,
): Promise<Outcome | undefined> {
  const checks: CheckResult[] = [];
  for (const [index, text] of texts.entries()) {
    const isMet = () => confirm(ask, `${id}.met-${shortHash(text)}`, `${name}: ${text}`, 'yes');
    checks.push(known?.[index] ?? { text, met: await isMet(), by: 'person' });
  }
  const choices = choicesOf('outcome', (each) => each !== 'complete' || checks.every(({ met }) => met));
  const question = { id: `${id}.outcome`, message: `${name}: how did it end?`, choices };
  const status = skip ? await chooseOrSkip(ask, question, skip) : await ask.choose(question);
  if (!status) return undefined;
  const summary = await ask.text({
    id: `${id}.summary`,
    message: `${name}: what was delivered, and what was not?`,
    initial: checks.length > 0 ? checksSummary(checks) : skip && termOf('outcome', status).meaning,
    read: readRealText,
  });
  return { status, summary, checks: checks.length > 0 ? checks : undefined };
}
