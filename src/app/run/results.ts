import { skillKey } from '../../format/layout.js';
import type { Registry } from '../../format/registry.js';
import type { Report } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { awaitsJudging, type Batch, modelOf } from '../../journal/batch.js';
import { type VerdictJson, verdictJson } from '../../render/json.js';
import { type Progress, progressOf } from '../../results/stopping.js';
import type { Admission } from '../../rules/admit.js';
import type { RunOptions } from './options.js';

/** How one plan stands in one client and model. */
export interface SettingResult {
  plan: string;
  skill: Report['skill'];
  client: { name: string; version: string | null; model: string | null };
  /** On all that the registry holds of this setting, as `query` gives it. */
  verdict: VerdictJson | null;
  reports: string[];
  trials: { done: number; blocked: number; notRun: number; notJudged: number };
}

export interface RunResult extends Admission {
  results: SettingResult[];
  /** The tasks that this command sent, and the tokens that they and the judge spent. */
  runs: number;
  tokens: number;
  /** With `require`. It is `unknown` if blocks, or a judge with no clear reply, kept a verdict from being decided. */
  requirement?: 'met' | 'not-met' | 'unknown' | undefined;
  limitReached?: string | undefined;
  /** The file of the page of answers. */
  page?: string | undefined;
  /** With `fetchOnly`: what is now at hand, each with its version. */
  fetched?: string[];
  /** What stopped a client, the judge or the command. Everything from before it is stored. */
  problems: unknown[];
}

const sizeOf = ({ answers }: Batch) => answers.filter(({ run }) => !run.block).length;
const largestOf = (batches: readonly Batch[]) => batches.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];

/** The verdict of the setting that the largest of these batches is in, and how many more repeats might decide it. */
export function progressIn(
  { reports }: Registry,
  batches: readonly Batch[],
  planned = 1,
  done = planned,
): Progress | undefined {
  const own = reports.find(({ id }) => id === largestOf(batches)?.storedAs);
  if (!own) return undefined;
  const others = reports.filter((each) => each !== own && skillKey(each.skill) === skillKey(own.skill));
  return progressOf([...others, own], { planned, done, now: Date.now() });
}

/**
 * One result for each model that answered in a setting. What no model answered counts in the first. `about` says what the
 * setting is where it has no batch, because no trial was started.
 */
export function resultsIn(
  registry: Registry,
  about: Pick<Batch, 'plan'> & Pick<Report, 'skill' | 'client'>,
  all: readonly Batch[],
  notRun = 0,
): SettingResult[] {
  const { plan, skill } = about;
  const first = all.map(modelOf).find(Boolean);
  const groups = all.length > 0 ? [...groupBy(all, (batch) => modelOf(batch) ?? first).values()] : [[]];
  const answered = new Set(all.flatMap(({ answers }) => answers.flatMap(({ run, key }) => (!run.block && key) || [])));
  return groups.map((batches, index) => {
    const client = largestOf(batches)?.report.client ?? about.client;
    const answers = batches.flatMap((each) => each.answers);
    const verdict = progressIn(registry, batches)?.verdict;
    return {
      plan,
      skill,
      client: { name: client.name, version: client.version ?? null, model: client.model ?? null },
      verdict: verdict ? verdictJson(verdict) : null,
      reports: batches.flatMap(({ storedAs }) => storedAs ?? []),
      trials: {
        done: answers.filter(({ run }) => !run.block).length,
        blocked: answers.filter(({ run, key = '' }) => run.block && !answered.has(key)).length,
        notRun: index === 0 ? notRun : 0,
        notJudged: answers.filter(awaitsJudging).length,
      },
    };
  });
}

/** For a command that changes some reports and sends no task. */
export const resultsOfEach = (registry: Registry, batches: readonly Batch[]): SettingResult[] =>
  batches.flatMap((batch) => resultsIn(registry, { ...batch.report, plan: batch.plan }, [batch]));

export function requirementOf(
  { require }: Pick<RunOptions, 'require'>,
  results: readonly SettingResult[],
  wasHindered: boolean,
): RunResult['requirement'] {
  if (require === undefined) return undefined;
  const statuses = results.map(({ verdict }) => verdict?.status ?? 'in-queue');
  if (statuses.includes('fails') || (require === 'pass' && statuses.includes('works-with-setup'))) return 'not-met';
  const open = results.filter((_, index) => statuses[index] === 'in-queue');
  const wasBlocked = wasHindered || open.some(({ trials }) => trials.blocked > 0);
  if (wasBlocked && open.length > 0) return 'unknown';
  return require === 'pass' && open.length > 0 ? 'not-met' : 'met';
}
