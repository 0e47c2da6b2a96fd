import type { Job } from '../../exec/job.js';
import { inWorkspace } from '../../exec/workspace.js';
import { CannotRunError } from '../../format/errors.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import type { Model } from '../../harness/model.js';
import { siblingsOf } from '../../harness/planned-company.js';
import { plural } from '../../messages/en/words.js';
import { loadRegistry } from '../../registry/load.js';
import type { Difference } from '../../results/paired.js';
import { MAX_LENGTH } from '../../skill/defects/fields.js';
import { withDescription } from '../../skill/description.js';
import { expectedListings } from '../../skill/expected-listing.js';
import { type Effects, jobOf } from '../effects.js';
import { ModelJudge } from '../judge/by-model.js';
import { openModel } from '../model.js';
import { announce } from '../run/announce.js';
import { type Entry, Matrix } from '../run/matrix.js';
import type { TrialOptions } from '../run/options.js';
import { findPlan, grant, withSkills } from '../run/plans.js';
import { Schedule } from '../run/schedule.js';
import type { Use } from '../run/sign-ins.js';
import { longestUncut } from './drafts.js';
import {
  bestOf,
  type Candidate,
  type Ending,
  MOST_ROUNDS,
  REPEATS,
  trialsOf,
  tryDrafts,
  wasSentWhole,
} from './rounds.js';
import { choicesOn, gainOver, type Score, scoreOf } from './scores.js';
import { type Parts, splitWordings } from './wordings.js';
import { assertWritable, writeDescription } from './write.js';

export interface TuneOptions extends TrialOptions {
  /** A plan's id or file. */
  plan: string;
  /** Put the best description into the skill's SKILL.md. */
  write?: boolean | undefined;
  /** The longest description, in characters. Default: the longest that no client cuts. */
  maxLength?: number | undefined;
}

export interface TriedDescription {
  /** 0 is the original. */
  round: number;
  description: string;
  /** Why it was not tried. */
  refused?: string | undefined;
  /** False if a limit or a block left some of its trials unsent. It then cannot win. */
  isComplete: boolean;
  training: Score;
  heldOut: Score;
}

export interface TuneResult {
  plan: string;
  skill: Report['skill'];
  /** The tasks' ids. */
  parts: Record<keyof Parts, string[]>;
  tried: TriedDescription[];
  best: TriedDescription;
  /** The best draft against the original, on the held-out part. Null if the original is kept. */
  gain: Difference | null;
  ending: Ending;
  /** The file that `write` changed. */
  written?: string | undefined;
  runs: number;
  tokens: number;
  limitReached?: string | undefined;
  problems: unknown[];
}

/** Looks for a description with which a model chooses the skill more rightly. None of its trials becomes evidence. */
export async function tune(options: TuneOptions, effects: Effects = {}): Promise<TuneResult> {
  const job = jobOf(effects);
  if (options.clients.length === 0) throw new CannotRunError('Name a client to tune in: --client NAME.');
  if ((options.maxLength ?? 0) > MAX_LENGTH.description)
    throw new CannotRunError(
      `--max-length can be at most ${MAX_LENGTH.description}: clients drop a longer description.`,
    );
  const matrix = new Matrix(options, job);
  const registry = await loadRegistry(matrix.root);
  const found = findPlan(options.plan, matrix.root, registry);
  const parts = splitWordings(found.plan);
  await grant([found.plan], options.allow ?? [], effects.person);
  const { subject, company } = await withSkills(found, options, registry.config, job);
  // A file that cannot be changed is found out before any run is paid for.
  withDescription(subject, 'A draft.');
  if (options.write) assertWritable(subject);
  const siblings = siblingsOf(subject).filter(({ name }) => !company.some((each) => each.name === name));
  const entry: Entry = {
    plan: { ...found.plan, tasks: [...parts.training, ...parts.heldOut], baseline: false, repeats: REPEATS },
    isPublished: false,
    subject,
    company: [...company, ...siblings],
    purpose: 'tune',
  };

  try {
    const writer = await openWriter(options, matrix.uses[0] as Use, job);
    const trials = await trialsOf(matrix, entry);
    const longest = options.maxLength ?? longestUncut(subject);
    const next = [
      `${parts.training.length} wordings are for training and ${parts.heldOut.length} are held out, with ${plural(entry.company.length, 'other skill')} installed.`,
      `Up to ${MOST_ROUNDS} drafts follow, each of at most ${longest} characters and with ${plural(trials.length, 'run')}.`,
    ].join(' ');
    const warnings = [...matrix.warnings, ...unreadIn(matrix.uses, entry)];
    await announce({ trials, judge: writer.model, warnings, next }, options, effects);

    const schedule = new Schedule(options, job, new ModelJudge(writer.model));
    const original = { round: 0, description: subject.description ?? '', trials };
    const candidates: [Candidate, ...Candidate[]] = [original];
    const errors: unknown[] = [];
    const ending = await inWorkspace((workspace) =>
      tryDrafts(candidates, { entry, parts, matrix, schedule, writer, longest, fresh: options.fresh, workspace, job }),
    ).catch((error): Ending => {
      errors.push(error);
      return 'stopped';
    });

    const best = bestOf(candidates, parts);
    let written: string | undefined;
    try {
      if (options.write && best !== original && !job.signal.aborted)
        written = writeDescription(subject, best.description);
    } catch (error) {
      errors.push(error);
    }
    const gain = gainOver(choicesOn(parts.heldOut, trials), choicesOn(parts.heldOut, best.trials));
    return {
      plan: found.plan.id,
      skill: subject.identity,
      parts: { training: parts.training.map(({ id }) => id), heldOut: parts.heldOut.map(({ id }) => id) },
      tried: candidates.map((each) => scored(each, parts)),
      best: scored(best, parts),
      gain: (best !== original && gain) || null,
      ending,
      written,
      runs: schedule.runs,
      tokens: schedule.tokens,
      limitReached: schedule.limitReached,
      problems: [...new Set([...schedule.problems, ...errors])],
    };
  } finally {
    matrix.close();
  }
}

/** A warning for each client whose model, as far as is known, is not offered the description. */
function unreadIn(uses: readonly Use[], { subject, company }: Entry): string[] {
  return expectedListings([...company, subject]).flatMap(({ client, model, skills }) => {
    const isRead = skills.some(({ name, status }) => name === subject.name && ['full', 'shortened'].includes(status));
    return isRead || model || !uses.some((each) => each.client.name === client)
      ? []
      : `Warning: ${clientLabel(client)} is not expected to list this skill's description, so another one may change nothing there. \`skill-compat doctor\` says why.`;
  });
}

/** The judge writes the drafts. Unless one is named, that is the first client and model that are tested. */
async function openWriter(options: TuneOptions, tested: Use, job: Job) {
  const { judgeClient = options.clients[0] } = options;
  const judgeModel = options.judgeModel ?? (options.judgeClient ? undefined : tested.model);
  const model = (await openModel({ ...options, judgeClient, judgeModel }, job, tested)) as Model;
  return { model, name: `${judgeClient} ${judgeModel ?? ''}` };
}

function scored(candidate: Candidate, { training, heldOut }: Parts): TriedDescription {
  const { trials, ...rest } = candidate;
  return {
    ...rest,
    isComplete: wasSentWhole(candidate),
    training: scoreOf(choicesOn(training, trials)),
    heldOut: scoreOf(choicesOn(heldOut, trials)),
  };
}
