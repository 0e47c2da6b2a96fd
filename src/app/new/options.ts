import { CannotRunError, InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import { nearestWord } from '../../format/spelling.js';
import type { Plan } from '../../format/types.js';
import { termsOf } from '../../skill/advice/text.js';
import { digestsOf, findSkills, readSkill } from '../../skill/index.js';
import type { Answers } from '../questions.js';
import type { JudgeOptions } from '../run/options.js';
import { BATTERY } from './plan.js';
import type { Start } from './report.js';

export const KINDS = [
  { value: 'report', label: 'A report', hint: 'What happened when you tried a skill.' },
  { value: 'battery', label: 'A trigger battery', hint: 'A plan of five prompts that leads to a verdict.' },
  { value: 'plan', label: 'Another plan', hint: 'Tasks for anyone to run.' },
] as const;

/** Wordings are drafted by a model, so the interview does not offer them. */
export type Kind = (typeof KINDS)[number]['value'] | 'wordings';

export interface NewOptions extends JudgeOptions {
  skill?: string;
  source?: string;
  folder?: string;
  plan?: string;
  example?: string;
  reworded?: string;
  indirect?: string;
  nearMiss?: string[];
  file?: string[];
  check?: string[];
  repeats?: string;
  allow?: string;
}

/** The kind that was named, or that the flags imply. */
export function kindOf(named: Kind | undefined, options: NewOptions): Kind | undefined {
  const { example, reworded, indirect, nearMiss, file, check, plan } = options;
  const isBattery = [example, reworded, indirect, nearMiss, file, check].some((flag) => flag !== undefined);
  const kind = named ?? (isBattery ? 'battery' : plan === undefined ? undefined : 'report');
  if (isBattery && kind !== 'battery')
    throw new CannotRunError('Prompts, files and checks can be given as flags only to `skill-compat new battery`.');
  if (plan !== undefined && kind !== 'report')
    throw new CannotRunError('--plan starts a report. Use it with `skill-compat new report`.');
  if (kind !== 'wordings' && (options.judgeClient ?? options.judgeModel) !== undefined)
    throw new CannotRunError('A model only drafts wordings. Use it with `skill-compat new wordings`.');
  if (nearMiss && nearMiss.length > 2)
    throw new CannotRunError('A battery has two near misses. Give --near-miss twice, and add any others to the file.');
  return kind;
}

/** The flags as answers, by the ids of their questions. */
export function answersOf({
  skill,
  source,
  folder,
  example,
  reworded,
  indirect,
  nearMiss,
  file,
  check,
  repeats,
  allow,
}: NewOptions): Answers {
  const numbered = (id: string, items: readonly string[] = []) =>
    items.map((item, index) => [`${id}-${index + 1}`, item]);
  // The empty answer ends a list.
  const ended = (items?: readonly string[]) => items && [...items.filter((each) => each.trim() !== ''), ''];
  const name = skill ?? (folder === undefined ? undefined : readSkill(skillIn(folder)).name);
  return Object.fromEntries(
    [
      ...Object.entries({ skill: name, source, example, reworded, indirect, repeats, allow }),
      ...numbered('near-miss', nearMiss),
      ...numbered('file', ended(file)),
      ...numbered('check', ended(check)),
    ].filter(([, answer]) => answer !== undefined),
  );
}

/** The flags that a battery still needs, each with what it is for. */
export function missingForBattery(given: Answers): string[] {
  const needed = [
    { id: 'skill', message: "The skill's name, as in its SKILL.md" },
    { id: 'source', message: 'Where it is published: owner/repo, npm:package or an https address' },
    ...BATTERY,
  ];
  return needed
    .filter(({ id }) => given[id] === undefined)
    .map(({ id, message }) => `  --${id.replace(/-\d$/, '')}: ${message}`);
}

export function startOf({ plan: reference, folder }: NewOptions, plans: readonly Plan[]): Start {
  const digests = folder === undefined ? undefined : digestsOf(skillIn(folder));
  if (reference === undefined) return { digests };
  const [planId = '', taskId] = reference.split('#');
  const plan = named(
    planId,
    plans.filter(({ withdrawn }) => !withdrawn),
    'The registry has no standing plan',
  );
  return {
    digests,
    plan,
    task: taskId === undefined ? undefined : named(taskId, plan.tasks, `${plan.id} has no task`),
  };
}

function named<Item extends { id: string }>(id: string, items: readonly Item[], complaint: string): Item {
  const item = items.find((each) => each.id === id);
  if (item) return item;
  const nearest = nearestWord(
    id,
    items.map((each) => each.id),
  );
  throw new InputError(
    `${complaint} ${quote(id)}. ${nearest ? `Did you mean ${nearest}?` : '`skill-compat queue` lists them.'}`,
  );
}

/** The description's words that a battery's indirect prompt uses all the same. */
export function keywordsIn(prompt: string, folder: string): string[] {
  const keywords = termsOf(readSkill(skillIn(folder)).description ?? '');
  return [...termsOf(prompt)].filter((term) => keywords.has(term));
}

export function skillIn(folder: string): string {
  const [skill, another] = findSkills(folder);
  if (skill === undefined || another)
    throw new InputError(`${folder} is not one skill. Give --folder the folder that holds its SKILL.md.`);
  return skill;
}
