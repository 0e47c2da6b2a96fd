import { resolve } from 'node:path';
import type { ConfigReading } from '../format/config.js';
import { CONFIG_FILE, skillKey } from '../format/layout.js';
import { type Registry, registryOf } from '../format/registry.js';
import type { SourceFile } from '../format/source-file.js';
import type { Config, Stored } from '../format/types.js';
import { en } from '../messages/index.js';
import { scrubValue } from '../privacy/index.js';
import type { Change } from '../rules/change/context.js';
import { toFindings } from '../rules/finding.js';
import { secretsInConfig } from '../rules/privacy.js';
import { readOthers, type Validation, validateFiles } from '../rules/validate.js';
import { readChange } from './change.js';
import { assertFolder, configFile, type DiskFile, listFiles, namedFiles, readConfigFile } from './files.js';
import { prefixOf } from './git.js';
import { committedPaths } from './git-files.js';

export interface CheckOptions {
  root: string;
  /** Judge only these files or folders, against the whole registry. */
  files?: readonly string[] | undefined;
  /** Judge the change since this git ref, with the Change rules too. */
  base?: string | undefined;
  /** With `base`: judge this commit, without checking it out, in place of the working tree. */
  head?: string | undefined;
  now?: number;
}

export interface Check extends Validation {
  /** The configuration that was applied. In a change it is the base's. */
  config: Config;
  /** The configuration file that was judged. */
  configReading: ConfigReading;
}

/** Validates a registry on disk, or a change to it. */
export async function checkRegistry(options: CheckOptions): Promise<Check> {
  assertFolder(options.root);
  return options.base === undefined ? checkWorkingTree(options) : checkChange(options, options.base);
}

async function checkWorkingTree({ root, files: names = [], now = Date.now() }: CheckOptions): Promise<Check> {
  const reading = await readConfigFile(configFile(root));
  const all = listFiles(root);
  const files = names.length > 0 ? namedFiles(root, names, all) : all;
  const others = readOthers(files === all ? [] : except(all, files));
  const validation = validateFiles({
    files,
    others,
    config: reading.config,
    now,
    messages: en,
    isCommitted: committedPaths(root),
    isInGit: () => prefixOf(root) !== undefined,
  });
  return withConfig(validation, reading.config, reading, '');
}

async function checkChange(
  { root, files: names = [], head, now = Date.now() }: CheckOptions,
  base: string,
): Promise<Check> {
  const { change, touched, others, baseConfig, changedConfig } = readChange(root, base, head);
  // A change must not be able to allow its own leak or its own skill.
  const applied = await readConfigFile(baseConfig);
  const judged = changedConfig ? await readConfigFile(changedConfig.file) : applied;
  // A named file is judged even if git does not see it, because it lies outside the registry or is ignored.
  const [isCommitted, seen] = [committedPaths(root), new Set(touched.map(({ path }) => path))];
  const named = names.length > 0 ? namedFiles(root, names, listFiles(root)) : [];
  const unseen = named.filter(({ path, outside }) => outside || !(seen.has(path) || isCommitted(path)));
  const ignored = new Set(unseen.flatMap(({ path, outside }) => (outside ? [] : path)));
  const validation = validateFiles({
    files: [...touched, ...unseen],
    others: readOthers(others.filter(({ path }) => !ignored.has(path))),
    config: applied.config,
    now,
    messages: en,
    change: withoutFiles(change, root, named),
  });
  return withConfig(validation, applied.config, judged, applied.text);
}

/** A named file is judged as if it were being added, so where it lies now is no mistake. */
function withoutFiles(change: Change, root: string, named: readonly DiskFile[]): Change {
  const locations = new Set(named.map(({ location }) => resolve(location)));
  const files = change.outside.files.filter(({ path }) => !locations.has(resolve(root, path)));
  return { ...change, outside: { ...change.outside, files } };
}

function except(all: readonly SourceFile[], some: readonly SourceFile[]): SourceFile[] {
  const excluded = new Set(some);
  return all.filter((file) => !excluded.has(file));
}

function withConfig(validation: Validation, config: Config, configReading: ConfigReading, mergedText: string): Check {
  const problems = [...configReading.problems, ...secretsInConfig(configReading.text, mergedText, config.privacy)];
  const findings = toFindings({ ...configReading, path: CONFIG_FILE, problems }, config.privacy, en).concat(
    validation.findings,
  );
  return { ...validation, findings, config, configReading };
}

/**
 * The registry without and with the judged files, scrubbed, for showing which results would change.
 * It holds only the skills that those files are about.
 */
export function beforeAndAfter({ entries, change, config }: Pick<Check, 'entries' | 'change' | 'config'>): {
  before: Registry;
  after: Registry;
} {
  const earlier = change?.revisions.map((revision) => revision.before) ?? [];
  const judged = entries.filter((entry) => entry.judged);
  const skills = new Set([...earlier, ...judged].map((entry) => skillKey(entry.value.skill)));
  const clean = (stored: readonly Stored[]) =>
    stored.map(({ kind, value }) => ({ kind, value: scrubValue(value, config.privacy).value }) as Stored);
  const unchanged = clean(entries.filter((entry) => !entry.judged && skills.has(skillKey(entry.value.skill))));
  return {
    before: registryOf([...unchanged, ...clean(earlier)], config),
    after: registryOf([...unchanged, ...clean(judged)], config),
  };
}
