import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { CannotRunError } from '../format/errors.js';
import { clientLabel } from '../format/known-clients.js';
import type { Outcome } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { termOf, valuesOf } from '../format/vocabulary.js';
import { fromHome } from '../harness/cache.js';
import { type Answer, awaitsJudging, fileOf, type KeptRun, keep, keptRuns } from '../harness/kept-run.js';
import { plural } from '../messages/en/words.js';
import { showAdmission } from './admission.js';
import { isInteractive, print, printable, tell } from './output.js';

/** The person who judges. A question that they cancel throws. */
export interface Judge {
  show(title: string, text: string): void;
  choose<Value extends string>(
    question: string,
    choices: { value: Value; label: string; hint?: string }[],
  ): Promise<Value>;
  write(question: string, suggestion: string): Promise<string>;
}

const YES_OR_NO = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

export async function judgeKeptRuns(root: string, plan: string | undefined): Promise<void> {
  const waiting = keptRuns(root, (file) => tell(`${file} cannot be read, and is left out.`)).filter(
    (kept) => kept.answers.some(awaitsJudging) && (plan === undefined || basename(plan, '.json') === kept.plan),
  );
  if (waiting.length === 0) return print('No answers wait to be judged.');
  if (!isInteractive())
    throw new CannotRunError(
      `Judging needs a terminal. The answers are in:\n${waiting.map(fileOf).map(fromHome).join('\n')}`,
    );
  for (const kept of waiting) {
    tell(`${kept.plan} in ${clientLabel(kept.report.client.name)}, run at ${kept.report.testedAt}:`);
    await judgeAndKeep(kept, true);
  }
}

/** Stores the report, with whatever was judged before the person stopped. */
export async function judgeAndKeep(kept: KeptRun, ask: boolean): Promise<void> {
  const pending = () => kept.answers.filter(awaitsJudging).length;
  try {
    if (ask && pending() > 0) await judgeAnswers(kept, await terminalJudge());
  } finally {
    showAdmission(await keep(kept));
    if (pending() > 0) {
      tell(`${plural(pending(), 'answer')} kept for \`skill-compat run --judge\` in ${fromHome(fileOf(kept))}`);
    }
  }
}

/** The two answers of a pair come in random order, and nothing says which had the skill until both are judged. */
export async function judgeAnswers(kept: KeptRun, judge: Judge, coin = () => randomInt(2) === 0): Promise<void> {
  const groups = groupBy(kept.answers.filter(awaitsJudging), (answer) => answer.label);
  for (const [label, answers] of groups) {
    if (coin()) answers.reverse();
    const isPair = answers.length > 1;
    const nameOf = (index: number) => (isPair ? `Answer ${'AB'[index]}` : 'The answer');
    judge.show(`Task ${label}`, answers[0]?.run.task.text ?? '');
    for (const [index, { text, files }] of answers.entries())
      judge.show(
        nameOf(index),
        [text.trim() || '(no text)', ...(files ? [`Files that it wrote: ${fromHome(files)}`] : [])].join('\n\n'),
      );

    const outcomes: (Outcome | undefined)[] = [];
    for (const [index, answer] of answers.entries()) outcomes.push(await askOutcome(nameOf(index), answer, judge));
    // Half a pair would tell which is which the next time.
    if (outcomes.includes(undefined)) continue;
    for (const [index, answer] of answers.entries()) answer.run.outcome = outcomes[index];
  }
  await askAboutSetUp(kept, judge);
}

async function askOutcome(name: string, { checks: texts }: Answer, judge: Judge): Promise<Outcome | undefined> {
  const checks: { text: string; met: boolean }[] = [];
  for (const text of texts) checks.push({ text, met: (await judge.choose(`${name}: ${text}`, YES_OR_NO)) === 'yes' });
  const met = checks.filter((check) => check.met).length;
  const choices = valuesOf('outcome')
    .filter((value) => value !== 'complete' || met === checks.length)
    .map((value) => ({ value, label: termOf('outcome', value).label, hint: termOf('outcome', value).meaning }));
  const status = await judge.choose(`${name}: how did it end?`, [
    ...choices,
    { value: 'later', label: 'Judge it later' },
  ]);
  if (status === 'later') return undefined;
  const suggestion =
    checks.length > 0 ? `Met ${met} of ${plural(checks.length, 'check')}.` : termOf('outcome', status).meaning;
  const summary = await judge.write(`${name}: what was delivered, in a sentence?`, suggestion);
  return { status, summary, checks: checks.length > 0 ? checks : undefined };
}

/** A verdict needs to know whether the skill's own instructions sufficed, and only a person can read those. */
async function askAboutSetUp({ report: { install }, answers }: KeptRun, judge: Judge): Promise<void> {
  if (!install || install.extraSetup || answers.some(awaitsJudging)) return;
  const question = 'The skill was only put in its folder, with no other step. Does its README say that this is enough?';
  const answer = await judge.choose(question, [
    { value: 'unknown', label: 'No, or I do not know' },
    { value: 'yes', label: 'Yes' },
  ]);
  if (answer === 'yes') install.extraSetup = [];
}

async function terminalJudge(): Promise<Judge> {
  const prompts = await import('@clack/prompts');
  const output = process.stderr;
  const given = (answer: string | symbol) => {
    if (typeof answer !== 'string') throw new CannotRunError('Cancelled. What was judged so far is kept.');
    return answer;
  };
  return {
    show(title, text) {
      prompts.log.step(printable(title), { output });
      prompts.log.message(printable(text), { output });
    },
    choose: async (question, choices) =>
      given(await prompts.select<string>({ message: printable(question), options: choices, output })) as never,
    write: async (question, suggestion) =>
      given(
        await prompts.text({ message: question, placeholder: suggestion, defaultValue: suggestion, output }),
      ).trim() || suggestion,
  };
}
