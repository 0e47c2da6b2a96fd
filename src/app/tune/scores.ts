import type { PlannedTask } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { choseRightly } from '../../results/comparison.js';
import { type Difference, differenceOf } from '../../results/paired.js';
import type { Scheduled } from '../run/schedule.js';

interface Choice {
  /** The same for every description, if the same model answered. */
  trial: string;
  task: PlannedTask;
  isRight: boolean;
  otherSkills: string[];
}

export interface Score {
  right: number;
  /** The runs in which the model's choice was seen. A blocked one is not among them. */
  runs: number;
}

/** What the model chose in those of the trials that are of these tasks. */
export function choicesOn(tasks: readonly PlannedTask[], trials: readonly Scheduled[]): Choice[] {
  return trials.flatMap(({ setting, trial }) => {
    const answer = tasks.includes(trial.planned) ? setting.journal.answerTo(trial.key) : undefined;
    const isRight = answer && !answer.run.block ? choseRightly(answer.run) : undefined;
    if (isRight === undefined) return [];
    const otherSkills = answer?.otherSkills ?? [];
    return [{ trial: `${setting.where} ${answer?.model} ${trial.key}`, task: trial.planned, isRight, otherSkills }];
  });
}

export const scoreOf = (choices: readonly Choice[]): Score => ({
  right: choices.filter(({ isRight }) => isRight).length,
  runs: choices.length,
});

/** Over the trials in which both choices were seen, so that neither a block nor a change of model helps or harms. */
export function gainOver(before: readonly Choice[], after: readonly Choice[]): Difference | undefined {
  const earlier = new Map(before.map(({ trial, isRight }) => [trial, Number(isRight)]));
  const pairs = after.flatMap(({ trial, isRight }) => {
    const was = earlier.get(trial);
    return was === undefined ? [] : [[was, Number(isRight)] as const];
  });
  return differenceOf(pairs, 'share');
}

export interface Miss {
  message: string;
  shouldLoad: boolean;
  wrongRuns: number;
  runs: number;
  loadedInstead?: string[] | undefined;
}

export function missesIn(choices: readonly Choice[]): Miss[] {
  return [...groupBy(choices, ({ task }) => task)].flatMap(([{ text, expect }, all]) => {
    const wrong = all.filter(({ isRight }) => !isRight);
    const shouldLoad = expect !== 'ignore';
    const others = shouldLoad ? [...new Set(wrong.flatMap(({ otherSkills }) => otherSkills))] : [];
    const loadedInstead = others.length > 0 ? others : undefined;
    return wrong.length > 0
      ? [{ message: text, shouldLoad, wrongRuns: wrong.length, runs: all.length, loadedInstead }]
      : [];
  });
}
