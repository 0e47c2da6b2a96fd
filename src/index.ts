// Each use case is loaded when it is called, so that a program pays only for what it uses.
import type { CompareOptions } from './app/compare/index.js';
import type { DoctorOptions } from './app/doctor.js';
import type { Effects } from './app/effects.js';
import type { ImportOptions } from './app/import.js';
import type { ProbeOptions } from './app/probe.js';
import type { ReadOptions } from './app/query.js';
import * as reading from './app/query.js';
import type { RunOptions } from './app/run/options.js';
import type { BuiltSite, SiteOptions } from './app/site.js';
import type { TuneOptions } from './app/tune/index.js';
import { validate as check, type ValidateOptions } from './app/validate.js';
import { withFiles } from './app/written.js';
import { answerJson, type QueryJson, type QueueJson, queueJson } from './render/json.js';
import type { QueryFilter, QueueFilter } from './results/select.js';
import { type Finding, withoutFrame } from './rules/finding.js';

export type { Respondent } from './app/questions.js';
export type { WrittenFile } from './app/written.js';
export { CannotRunError, InputError } from './format/errors.js';
export type { Config, Plan, Report, Run } from './format/types.js';
export { findLeaks, type Leak, type PrivacyOptions, scrub } from './privacy/index.js';
export type { QueueEntryJson, ResultJson, VerdictJson as Verdict } from './render/json.js';
export type { Diagnosis } from './skill/doctor.js';
export type {
  BuiltSite,
  CompareOptions,
  DoctorOptions,
  Effects,
  Finding,
  ImportOptions,
  ProbeOptions,
  QueryFilter,
  QueryJson,
  QueueFilter,
  QueueJson,
  ReadOptions,
  RunOptions,
  SiteOptions,
  TuneOptions,
  ValidateOptions,
};

/** What `skill-compat validate --format json` prints. */
export async function validate(options: ValidateOptions = {}): Promise<{ checked: number; findings: Finding[] }> {
  const { checked, findings } = await check(options);
  return { checked, findings: findings.map(withoutFrame) };
}

/** What `skill-compat query --format json` prints. Naming a skill adds its detail. */
export async function query(options: ReadOptions & QueryFilter = {}): Promise<QueryJson> {
  return answerJson((await reading.query(options)).rows, options);
}

/** What `skill-compat queue --format json` prints. */
export async function queue(options: ReadOptions & QueueFilter = {}): Promise<QueueJson> {
  return queueJson(await reading.queue(options));
}

/** What `skill-compat doctor --format json` prints. */
export async function doctor(options: DoctorOptions, effects?: Effects) {
  return (await import('./app/doctor.js')).doctor(options, effects);
}

/** Observes whether skills install and are offered to the model, with no account, and stores the reports. */
export async function probe(options: ProbeOptions, effects?: Effects) {
  return withFiles(await (await import('./app/probe.js')).probe(options, effects));
}

/** Sends the plans' tasks to real clients, and stores the reports. It uses the accounts whose keys are in the environment. */
export async function run(options: RunOptions, effects?: Effects) {
  return withFiles(await (await import('./app/run/index.js')).run(options, effects));
}

/** What `skill-compat compare --format json` prints. It spends as `run` does. */
export async function compare(options: CompareOptions, effects?: Effects) {
  return (await import('./app/compare/index.js')).compare(options, effects);
}

/** What `skill-compat tune --format json` prints. It spends as `run` does. */
export async function tune(options: TuneOptions, effects?: Effects) {
  return (await import('./app/tune/index.js')).tune(options, effects);
}

/** Stores a transcript, or another tool's file or folder, as reports or plans. */
export async function importFrom(options: ImportOptions, effects?: Effects) {
  return withFiles(await (await import('./app/import.js')).importFrom(options, effects));
}

/** Writes the static site, with its JSON and badges. */
export async function buildSite(options: SiteOptions): Promise<BuiltSite> {
  return (await import('./app/site.js')).buildSite(options);
}
