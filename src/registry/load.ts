import { InputError } from '../format/errors.js';
import { isError, type Problem } from '../format/problem.js';
import { type Registry, registryOf } from '../format/registry.js';
import type { SourceFile } from '../format/source-file.js';
import type { Config, Plan, Report, Stored } from '../format/types.js';
import { en } from '../messages/index.js';
import { scrub, scrubValue } from '../privacy/index.js';
import { toFindings } from '../rules/finding.js';
import { readAndScan } from '../rules/scan.js';
import { assertFolder, configFile, listFiles, readConfigFile } from './files.js';

export interface LoadedRegistry extends Registry {
  /** Each report's and plan's file, relative to the root. */
  paths: Map<Report | Plan, string>;
  /** The files that were left out for a Reading error, and that error's rule. */
  unreadable: { file: string; rule: string }[];
}

/** The registry for readers. A leak that was merged all the same is redacted here, before anything is derived. */
export async function loadRegistry(root: string): Promise<LoadedRegistry> {
  const config = await loadConfig(root);
  const paths: LoadedRegistry['paths'] = new Map();
  const unreadable: LoadedRegistry['unreadable'] = [];
  const readable: Stored[] = [];

  for (const { file, problems, stored, leaks } of readAndScan(listFiles(root), config.privacy)) {
    if (!stored) {
      unreadable.push(...leftOut(file, problems, config));
      continue;
    }
    const clean = leaks.length === 0 ? stored : scrubValue(stored, config.privacy).value;
    readable.push(clean);
    paths.set(clean.value, file.path);
  }
  return { ...registryOf(readable, config), paths, unreadable };
}

/** What to tell a reader about a file that is no report or plan. */
export function leftOut(file: SourceFile, problems: readonly Problem[], config: Config): LoadedRegistry['unreadable'] {
  const error = problems.find(isError);
  return error ? [{ file: scrub(file.path, config.privacy).text, rule: error.rule }] : [];
}

/** The configuration, for a command that cannot work without knowing it. */
export async function loadConfig(root: string): Promise<Config> {
  assertFolder(root);
  const file = configFile(root);
  const reading = await readConfigFile(file);
  const error = file && toFindings({ ...reading, path: file.path }, undefined, en).find(isError);
  if (error) throw new InputError(`${error.file}:${error.line}:${error.column}: ${error.message} ${error.remedy}`);
  return reading.config;
}
