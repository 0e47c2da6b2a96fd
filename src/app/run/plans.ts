import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Allowed, PERMISSIONS } from '../../clients/client.js';
import type { Job } from '../../exec/job.js';
import { acceptsSkill } from '../../format/config.js';
import { CannotRunError, InputError } from '../../format/errors.js';
import { CONFIG_FILE, FOLDERS } from '../../format/layout.js';
import { LIMITS } from '../../format/limits.js';
import { isError, quote } from '../../format/problem.js';
import { readStored } from '../../format/read.js';
import type { Registry } from '../../format/registry.js';
import type { Config, Plan } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { plannedCompany } from '../../harness/planned-company.js';
import { plannedSubject } from '../../harness/subjects.js';
import { roundOf } from '../../harness/trials.js';
import { allOf } from '../../messages/en/words.js';
import { en } from '../../messages/index.js';
import { DiskFile } from '../../registry/files.js';
import { invalidCheck, unsafePath } from '../../rules/file/plan-tasks.js';
import { confirm, type Respondent } from '../questions.js';
import type { TrialOptions } from './options.js';

export interface FoundPlan {
  plan: Plan;
  /** Whether the registry has it, so that runs can cite it. */
  isPublished: boolean;
}

export function findPlan(named: string, root: string, { plans, config }: Registry): FoundPlan {
  const plan = plans.find(({ id }) => id === named) ?? readPlan(named, root);
  if (plan.withdrawn) throw new InputError(`The plan "${plan.id}" is withdrawn: ${plan.withdrawn.reason}`);
  if (!acceptsSkill(config, plan.skill))
    throw new InputError(`The plan's skill is not among those in ${CONFIG_FILE}, so its report would be refused.`);
  const [fault] = [invalidCheck, unsafePath].flatMap((rule) => [...(rule.plan?.(plan) ?? [])]);
  if (fault) {
    const { message, remedy } = en.finding(fault);
    throw new InputError(`The plan "${plan.id}" cannot be run. At ${fault.pointer}: ${message} ${remedy}`);
  }
  if (new Set(plan.tasks.map(({ id }) => id)).size < plan.tasks.length)
    throw new InputError(`Two tasks of the plan "${plan.id}" have one id. Give each its own.`);
  const count = roundOf(plan, true, 1).length * (plan.repeats ?? 1);
  if (count > LIMITS.runs)
    throw new InputError(
      `The plan asks for ${count} runs, and a report holds at most ${LIMITS.runs}. Split it, or lower \`repeats\`.`,
    );
  return { plan, isPublished: plans.some((each) => canonical(each) === canonical(plan)) };
}

/** Finds or fetches a plan's skill, and those that are to be installed beside it. */
export async function withSkills(found: FoundPlan, { root = '.', skillDir }: TrialOptions, config: Config, job: Job) {
  const place = { root, config, folder: skillDir };
  const subject = await plannedSubject(found.plan.skill, place, job);
  return { ...found, subject, company: await plannedCompany(found.plan, subject, place, job) };
}

function readPlan(named: string, root: string): Plan {
  const location = [resolve(named), resolve(root, named)].find((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  if (!location)
    throw new InputError(
      `${quote(named)} is no file, and no readable plan in ${FOLDERS.plan}/. \`skill-compat queue\` lists the plans.`,
    );
  const { stored, problems } = readStored(new DiskFile(named, location, false, true));
  if (stored?.kind === 'plan') return stored.value;
  const why = stored ? 'It is a report.' : `It breaks the rule ${problems.find(isError)?.rule}.`;
  throw new InputError(`${named} is not a plan. ${why} Check it with \`skill-compat validate\`.`);
}

const MEANINGS: Record<keyof Allowed, string> = {
  write: 'write files in a throw-away project',
  network: 'use the network',
  commands: 'run commands on this machine',
};

/** A plan only asks. What it does not ask for stays off, even if it is granted. */
export async function grant(
  plans: readonly Plan[],
  granted: readonly string[],
  person: Respondent | undefined,
): Promise<void> {
  const unknown = granted.find((word) => !(PERMISSIONS as readonly string[]).includes(word));
  if (unknown) throw new CannotRunError(`--allow has ${quote(unknown)}, but takes only ${PERMISSIONS.join(', ')}.`);
  const needed = PERMISSIONS.filter((permission) => plans.some(({ allow }) => allow?.[permission]));
  for (const { id, allow } of plans) {
    const missing = PERMISSIONS.filter((permission) => allow?.[permission] && !granted.includes(permission));
    const request = `The plan "${id}" asks that the model may ${allOf(missing.map((each) => MEANINGS[each]))}.`;
    if (
      missing.length > 0 &&
      !(await confirm(person, `allow-${id}`, `${request} Do you trust the plan and the skill with that?`, 'no'))
    )
      throw new CannotRunError(
        `${request} Nothing was run. Read the plan and the skill, and grant it with --allow ${needed.join()}.`,
      );
  }
}
