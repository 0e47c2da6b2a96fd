import { randomInt } from 'node:crypto';
import { fromHome } from '../../exec/user-folders.js';
import type { Outcome } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { awaitsJudging, type Batch, saveBatch } from '../../journal/batch.js';
import { askOutcome } from '../outcome-questions.js';
import { confirm, type Respondent } from '../questions.js';

/** The two answers of a pair come in random order, and nothing says which had the skill until both are judged. */
export async function judgeAnswers(batch: Batch, person: Respondent, coin = () => randomInt(2) === 0): Promise<void> {
  const waiting = batch.answers.filter(awaitsJudging);
  for (const [label, answers] of groupBy(waiting, (answer) => answer.label)) {
    if (coin()) answers.reverse();
    const nameOf = (index: number) => (answers.length > 1 ? `Answer ${'AB'[index]}` : 'The answer');
    person.show?.(`Task ${label}`, answers[0]?.run.task.text ?? '');
    for (const [index, { text, files }] of answers.entries())
      person.show?.(
        nameOf(index),
        (text.trim() || '(no text)') + (files ? `\n\nFiles that it wrote: ${fromHome(files)}` : ''),
      );

    const outcomes: (Outcome | undefined)[] = [];
    for (const [index, { checks, results, judge }] of answers.entries()) {
      const outcome = await askOutcome(person, {
        id: label,
        name: nameOf(index),
        checks,
        known: results,
        skip: 'Judge it later',
      });
      outcomes.push(outcome && { ...outcome, judge });
    }
    // Half a pair would tell which is which the next time.
    if (outcomes.includes(undefined)) continue;
    for (const [index, answer] of answers.entries()) answer.run.outcome = outcomes[index];
    saveBatch(batch);
  }
  // The first release did not record that it had installed the skill unaided.
  const { install } = batch.report;
  if (waiting.length === 0 || !install || install.extraSetup || batch.answers.some(awaitsJudging)) return;
  const question = 'The skill was only put in its folder, with no other step. Does its README say that this is enough?';
  if (await confirm(person, 'readme', question, 'no')) install.extraSetup = [];
}
