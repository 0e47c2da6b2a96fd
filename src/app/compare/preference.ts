import { randomInt } from 'node:crypto';
import pLimit from 'p-limit';
import { type Exhibit, preferenceRequest, readPreferenceReply } from '../../checks/judge.js';
import { canonical } from '../../format/values.js';
import type { Answer } from '../../journal/batch.js';
import { replyTo } from '../../journal/replies.js';
import type { Preferred } from '../../results/comparison.js';
import { expectsSelection } from '../../results/counts.js';
import { exhibitOf, type ModelJudge } from '../judge/by-model.js';
import { chooseOrSkip, type Respondent } from '../questions.js';
import type { TrialOptions } from '../run/options.js';
import type { Schedule } from '../run/schedule.js';

/** The answers of two revisions to one trial. */
export interface Pair {
  before: Answer;
  after: Answer;
  /** Nothing until a judge has answered in both orders. */
  preferred?: Preferred | undefined;
}

/** Whoever picks the better of two answers, without knowing which revision gave which. */
export interface Chooser {
  name: string;
  /** How many pairs may be put to it at once. */
  jobs: number;
  choose(request: string, shown: readonly [Exhibit, Exhibit], answer: Answer): Promise<string | undefined>;
}

export function modelChooser(judge: ModelJudge, schedule: Schedule, options: TrialOptions, count: number): Chooser {
  return {
    name: `${options.judgeClient} ${options.judgeModel ?? ''}`,
    jobs: schedule.jobsFor(count),
    async choose(request) {
      const reply = schedule.hasTokensLeft() ? await judge.ask(request) : undefined;
      return reply && readPreferenceReply(reply.text);
    },
  };
}

export function personChooser(person: Respondent): Chooser {
  const choices = [
    { value: 'A', label: 'Answer A' },
    { value: 'B', label: 'Answer B' },
    { value: 'neither', label: 'Neither' },
  ];
  return {
    name: 'person',
    jobs: 1,
    choose(_request, shown, { label, run }) {
      person.show?.(`Task ${label}`, run.task.text);
      for (const [index, { answer, filesWritten }] of shown.entries()) {
        const files = Object.entries(filesWritten).map(([path, text]) => `It wrote ${path}:\n${text}`);
        person.show?.(`Answer ${'AB'[index]}`, [answer.trim() || '(no text)', ...files].join('\n\n'));
      }
      return chooseOrSkip(person, { id: `${label}.better`, message: 'Which is better?', choices }, 'Judge it later');
    },
  };
}

export const isBlocked = ({ before, after }: Pair): boolean => Boolean(before.run.block ?? after.run.block);

/** A client's default model can change, and one side may be from the journal. The pair would then compare the models. */
export const isOfTwoModels = (pair: Pair): boolean =>
  !isBlocked(pair) && new Set([pair.before.model, pair.after.model].filter(Boolean)).size > 1;

export const isComparable = (pair: Pair): boolean => !isBlocked(pair) && !isOfTwoModels(pair);

export const hasAnswersToCompare = (pair: Pair): boolean => expectsSelection(pair.after.run) && isComparable(pair);

/**
 * Puts every pair in a random order, and then every pair in its other order. An answer is preferred only if it wins
 * both times, so a liking for the first or the second place decides nothing.
 */
export async function findPreferred(pairs: readonly Pair[], chooser: Chooser, fresh = false): Promise<void> {
  const open = pairs.filter(hasAnswersToCompare).flatMap((pair) => {
    const exhibits = { before: exhibitOf(pair.before), after: exhibitOf(pair.after) };
    if (canonical(exhibits.before) === canonical(exhibits.after)) pair.preferred = 'neither';
    const order: ['before' | 'after', 'before' | 'after'] = randomInt(2) ? ['before', 'after'] : ['after', 'before'];
    return pair.preferred ? [] : [{ pair, exhibits, order, choices: [] as Preferred[] }];
  });
  const errors: unknown[] = [];
  for (const round of [0, 1]) {
    await pLimit(chooser.jobs).map(open, async ({ pair, exhibits, order, choices }) => {
      if (errors.length > 0 || choices.length < round) return;
      const [first, second] = order.reverse() as typeof order;
      const shown = [exhibits[first], exhibits[second]] as const;
      const { run, inputs, checks } = pair.after;
      const request = preferenceRequest({ task: run.task.text, inputFiles: inputs }, shown, checks);
      const ask = () => chooser.choose(request, shown, pair.after).catch((error) => void errors.push(error));
      const reply = await replyTo([chooser.name, request], ask, fresh);
      if (reply) choices.push({ A: first, B: second }[reply] ?? 'neither');
      if (choices.length === 2) pair.preferred = choices[0] === choices[1] ? choices[0] : 'neither';
    });
  }
  if (errors.length > 0) throw errors[0];
}
