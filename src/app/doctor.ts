import { CannotRunError } from '../format/errors.js';
import type { Config } from '../format/types.js';
import { scrubValue } from '../privacy/index.js';
import { loadConfig } from '../registry/load.js';
import { type Diagnosis, diagnose } from '../skill/doctor.js';
import { type Candidate, candidatesIn, type ExpectedListing, expectedListings } from '../skill/expected-listing.js';
import type { Calibration } from '../skill/judge/calibration.js';
import { type Effects, jobOf } from './effects.js';
import type { JudgeOptions } from './run/options.js';

export interface DoctorOptions extends JudgeOptions {
  /** The registry whose configuration applies. Default: the current folder. */
  root?: string;
  /** A skill's folder, or a folder of skills. It may be left out with `calibrate`. */
  folder?: string | undefined;
  /** Sources or folders whose skills are taken to be installed too. */
  beside?: readonly string[] | undefined;
  /** Measure the judge on the gold set first. The criteria on which it proves reliable then count towards the score. */
  calibrate?: boolean | undefined;
}

export interface DoctorResult {
  skills: Diagnosis[];
  /** What each client's model would be offered, by the client's known budgets. */
  listings: ExpectedListing[];
  calibration?: Calibration | undefined;
  /** With a judge: what it spent, and why it stopped if it was blocked. */
  judge?: { tokens: number; block: string | undefined };
}

/** Why a client may drop or overlook each skill. Without a judge it starts no client. */
export async function doctor(options: DoctorOptions, effects: Effects = {}): Promise<DoctorResult> {
  const { root = '.', folder, beside = [], calibrate, judgeClient, judgeModel } = options;
  if (calibrate && judgeClient === undefined)
    throw new CannotRunError('--calibrate measures a judge. Name one with --judge-client NAME.');
  if (folder === undefined && (!calibrate || beside.length > 0))
    throw new CannotRunError("Give a skill's folder, or a folder of skills: skill-compat doctor <folder>");
  const config = await loadConfig(root);
  let result: DoctorResult = { skills: [], listings: [] };
  if (folder !== undefined) {
    const skills = diagnose(folder, config);
    const installed = [...(await besideSkills(beside, config, effects)), ...candidatesIn(folder)];
    result = { skills, listings: expectedListings(installed) };
  }
  // What starts or fetches anything is loaded only when it is asked for.
  if (judgeClient !== undefined || judgeModel !== undefined)
    result = { ...result, ...(await (await import('./doctor-judge.js')).judged(result.skills, options, effects)) };
  return scrubValue(result, config.privacy).value;
}

async function besideSkills(beside: readonly string[], config: Config, effects: Effects): Promise<Candidate[]> {
  const skills: Candidate[] = [];
  for (const given of beside) {
    const { besideSubjects } = await import('../harness/subjects.js');
    const { sets, problems } = await besideSubjects(given, config, jobOf(effects));
    if (sets.flat().length === 0) throw problems[0];
    skills.push(...sets.flat());
  }
  return skills;
}
