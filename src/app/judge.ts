import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { fromHome } from '../exec/user-folders.js';
import { CannotRunError } from '../format/errors.js';
import { clientLabel } from '../format/known-clients.js';
import type { Outcome } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { awaitsJudging, type Batch, fileOf, readBatches } from '../journal/journal.js';
import { plural } from '../messages/en/words.js';
import type { Admission } from '../rules/admit.js';
import type { Effects } from './effects.js';
import { askOutcome } from './outcome-questions.js';
import { confirm, type Respondent } from './questions.js';
import { storeBatch } from './run/store.js';

export interface Judged extends Admission {
  /** What ended the work early. Everything from before it is stored. */
  problems: unknown[];
}

/** Has the person judge the answers that earlier runs left in the journal. */
export async function judge(
  { root, plan }: { root: string; plan: string | undefined },
  effects: Effects,
): Promise<Judged> {
  const waiting = readBatches(root, (file) => effects.onProgress?.(`${file} cannot be read, and is left out.`)).filter(
    (batch) => batch.answers.some(awaitsJudging) && (plan === undefined || basename(plan, '.json') === batch.plan),
  );
  if (waiting.length > 0 && !effects.person)
    throw new CannotRunError(
      `Judging needs a terminal. The answers are in:\n${waiting.map(fileOf).map(fromHome).join('\n')}`,
    );
  const all: Judged = { admitted: [], findings: [], problems: [] };
  for (const batch of waiting) {
    effects.onProgress?.(`${batch.plan} in ${clientLabel(batch.report.client.name)}, run at ${batch.report.testedAt}:`);
    const { admitted, findings, problems } = await judgeAndStore(batch, effects);
    all.admitted.push(...admitted);
    all.findings.push(...findings);
    if (all.problems.push(...problems) > 0) break;
  }
  return all;
}

/** Stores the report, with whatever was judged before the person stopped. */
export async function judgeAndStore(batch: Batch, { person, onProgress }: Effects): Promise<Judged> {
  const problems: unknown[] = [];
  const pending = () => batch.answers.filter(awaitsJudging).length;
  if (person && pending() > 0) await judgeAnswers(batch, person).catch((error) => problems.push(error));
  const admission = await storeBatch(batch);
  if (pending() > 0)
    onProgress?.(`${plural(pending(), 'answer')} kept for \`skill-compat run --judge\` in ${fromHome(fileOf(batch))}`);
  return { ...admission, problems };
}

/** The two answers of a pair come in random order, and nothing says which had the skill until both are judged. */
export async function judgeAnswers(batch: Batch, person: Respondent, coin = () => randomInt(2) === 0): Promise<void> {
  for (const [label, answers] of groupBy(batch.answers.filter(awaitsJudging), (answer) => answer.label)) {
    if (coin()) answers.reverse();
    const nameOf = (index: number) => (answers.length > 1 ? `Answer ${'AB'[index]}` : 'The answer');
    person.show?.(`Task ${label}`, answers[0]?.run.task.text ?? '');
    for (const [index, { text, files }] of answers.entries())
      person.show?.(
        nameOf(index),
        (text.trim() || '(no text)') + (files ? `\n\nFiles that it wrote: ${fromHome(files)}` : ''),
      );

    const outcomes: (Outcome | undefined)[] = [];
    for (const [index, { checks }] of answers.entries())
      outcomes.push(await askOutcome(person, { id: label, name: nameOf(index), checks, skip: 'Judge it later' }));
    // Half a pair would tell which is which the next time.
    if (outcomes.includes(undefined)) continue;
    for (const [index, answer] of answers.entries()) answer.run.outcome = outcomes[index];
  }
  const { install } = batch.report;
  if (!install || install.extraSetup || batch.answers.some(awaitsJudging)) return;
  const question = 'The skill was only put in its folder, with no other step. Does its README say that this is enough?';
  if (await confirm(person, 'readme', question, 'no')) install.extraSetup = [];
}
