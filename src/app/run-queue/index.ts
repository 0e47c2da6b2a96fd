import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { roundOf } from '../../harness/trials.js';
import { plural } from '../../messages/en/words.js';
import { replaceFile } from '../../registry/write.js';
import type { FramedFinding } from '../../rules/finding.js';
import { modelsFor } from '../client-values.js';
import type { Effects } from '../effects.js';
import { Blocked } from '../run/blocked.js';
import { run } from '../run/index.js';
import type { JudgeOptions } from '../run/options.js';
import type { SettingResult } from '../run/results.js';
import { drivenClient } from '../run/sign-ins.js';
import { choosePlans } from './choose.js';

export interface RunQueueOptions extends Pick<JudgeOptions, 'judgeClient' | 'judgeModel'> {
  root: string;
  /** `NAME`, for its newest release, or `NAME@VERSION`. */
  client: string;
  /** The variable that holds its key. Default: its usual one. */
  keyEnv?: string | undefined;
  /** Each is `MODEL` or `CLIENT=MODEL`. Those of other clients are passed over. */
  models?: readonly string[] | undefined;
  /** The ids of merged plans, to run in place of the queue. */
  plans?: readonly string[] | undefined;
  allow: readonly string[];
  maxRuns: number;
  maxTokens: number;
  /** The folder that gets a copy of each report. */
  out: string;
}

export interface QueueRun {
  results: SettingResult[];
  findings: FramedFinding[];
  /** What was not run, and why. */
  skipped: string[];
  problems: unknown[];
  runs: number;
  tokens: number;
}

/** Runs the merged plans that wait for one client, as many as the limits allow. Without a key, it runs nothing. */
export async function runQueue(options: RunQueueOptions, effects: Effects = {}): Promise<QueueRun> {
  const { root, allow, keyEnv, maxRuns, maxTokens } = options;
  const { client } = drivenClient(options.client);
  const models = modelsFor(client.name, options.models);
  const { plans, skipped } = await choosePlans(root, client.name, allow, options.plans);
  const done: QueueRun = { results: [], findings: [], skipped, problems: [], runs: 0, tokens: 0 };
  const hasEndpoint = Boolean(process.env[client.driver.endpointVariable]);
  const keys = keyEnv ? [keyEnv] : client.driver.keyVariables(hasEndpoint, models[0]);
  if (!keys.some((name) => process.env[name]?.trim()))
    return {
      ...done,
      skipped: [`${client.label} has no key, so its ${plural(plans.length, 'plan')} stay in the queue.`],
    };

  // The machine and its journal are gone after the job, so nothing may be left for a judge to finish later.
  const judge = options.judgeClient
    ? { judgeClient: fromNpm(options.judgeClient), judgeModel: options.judgeModel }
    : { judgeClient: fromNpm(options.client), judgeModel: options.judgeModel ?? models[0] };
  for (const plan of plans) {
    // For the same reason a plan is run whole or not at all: the queue would take a part of it for the whole.
    const size = roundOf(plan, true, 1).length * (plan.repeats ?? 1) * models.length;
    const left = { maxRuns: maxRuns - done.runs, maxTokens: maxTokens - done.tokens };
    if (size > left.maxRuns)
      skipped.push(`${plan.id} takes ${plural(size, 'run')}, and \`max-runs\` leaves ${left.maxRuns}.`);
    else if (left.maxTokens <= 0) skipped.push(`${plan.id} waits, because \`max-tokens\` is reached.`);
    else {
      const clients = [fromNpm(options.client)];
      const trial = {
        root,
        plans: [plan.id],
        clients,
        models: models.filter((each) => each !== undefined),
        allow,
        keyEnv,
      };
      await run({ ...trial, ...judge, ...left }, effects).then(
        (result) => {
          for (const { path } of result.admitted) replaceFile(join(options.out, path), readFileSync(join(root, path)));
          done.results.push(...result.results);
          done.findings.push(...result.findings);
          done.problems.push(...result.problems);
          done.runs += result.runs;
          done.tokens += result.tokens;
          if (result.limitReached) skipped.push(`${plan.id} stopped at ${result.limitReached}.`);
        },
        (error) => done.problems.push(error),
      );
    }
    // One plan's fault does not stop the next. A block would meet them all.
    if (effects.signal?.aborted || done.problems.some((problem) => problem instanceof Blocked)) break;
  }
  return done;
}

const fromNpm = (client: string) => (client.includes('@') ? client : `${client}@latest`);
