import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRunError, InputError } from '../../format/errors.js';
import { CONFIG_FILE, FOLDERS, isFolderNote } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { readStored } from '../../format/read.js';
import { PATTERNS } from '../../format/schemas/parts.js';
import type { SourceFile } from '../../format/source-file.js';
import { normaliseSource } from '../../format/spelling.js';
import type { Config } from '../../format/types.js';
import { en } from '../../messages/index.js';
import { emptyChange } from '../../registry/change.js';
import { listFiles, namedFiles } from '../../registry/files.js';
import { prefixOf } from '../../registry/git.js';
import { committedPaths } from '../../registry/git-files.js';
import { loadConfig } from '../../registry/load.js';
import { repositoryOf } from '../../registry/remote.js';
import { type Admitted, admit } from '../../rules/admit.js';
import type { FramedFinding } from '../../rules/finding.js';
import { PRIVACY_RULES } from '../../rules/privacy.js';
import { hasErrors, readOthers, validateFiles } from '../../rules/validate.js';

export interface Destination {
  repository: string;
  /** Whether the root is a copy of that registry. Only then can the Registry rules be applied here. */
  isLocal: boolean;
  config: Config;
}

export async function findDestination(root: string, named: string | undefined): Promise<Destination> {
  const config = await loadConfig(root);
  const own = repositoryOf(root, config);
  const repository = named === undefined ? own : normaliseSource(named);
  if (repository === undefined) {
    throw new CannotRunError(
      'It is not known which registry to send this to. Add --repository OWNER/REPO, or run this in a clone of the registry.',
    );
  }
  if (!new RegExp(PATTERNS.repository).test(repository)) {
    throw new CannotRunError(`--repository is ${quote(repository)}, but must be OWNER/REPO on GitHub.`);
  }
  const isRegistry = [CONFIG_FILE, ...Object.values(FOLDERS)].some((name) => existsSync(join(root, name)));
  const isLocal = isRegistry && own?.toLowerCase() === repository.toLowerCase();
  return { repository, isLocal, config: isLocal ? config : {} };
}

/** A file that was named. If git has it in this copy of the registry, it may be merged already, at `committedAs`. */
export interface Named {
  file: SourceFile;
  committedAs: string | undefined;
}

export function findFiles(root: string, names: readonly string[], { isLocal }: Destination): Named[] {
  const registry = listFiles(root);
  const evidence = (some: readonly string[]) => namedFiles(root, some, registry).filter((file) => !isFolderNote(file));
  const empty = names.find((name) => evidence([name]).length === 0);
  if (empty !== undefined)
    throw new InputError(
      `${empty} is no report or plan, and holds none. Name one .json file, several, or their folder.`,
    );
  const [isCommitted, prefix] = [committedPaths(root), prefixOf(root) ?? ''];
  return evidence(names).map((file) => ({
    file,
    committedAs: isLocal && !file.outside && isCommitted(file.path) ? prefix + file.path : undefined,
  }));
}

export interface Prepared {
  findings: FramedFinding[];
  /** Absent if one of the findings is an error. Their paths are from the top of the repository. */
  files?: Admitted[];
}

/** The files as they would be published: scrubbed, with their reporter, and valid. Those on disk are not changed. */
export function prepare(
  root: string,
  named: readonly Named[],
  { isLocal, config }: Destination,
  login?: string,
): Prepared {
  const options = { config, now: Date.now(), messages: en };
  const readings = named.map(({ file }) => readStored(file).stored);
  const drafts = readings.filter((stored) => stored !== undefined);
  if (drafts.length < named.length) {
    // Nothing is public yet, so the Privacy rules' advice to revoke would be wrong.
    const files = named.flatMap(({ file }, index) => (readings[index] ? [] : file));
    return {
      findings: validateFiles({ ...options, files }).findings.filter(({ rule }) => !PRIVACY_RULES.includes(rule)),
    };
  }
  for (const { kind, value } of drafts) if (kind === 'report') value.reporter ??= login;

  const own = new Set(named.flatMap(({ file }) => (file.outside ? [] : file.path)));
  const others = readOthers(isLocal ? listFiles(root).filter(({ path }) => !own.has(path)) : []);
  const { admitted, findings: all } = admit(drafts, others, {
    ...options,
    change: isLocal ? emptyChange(root) : undefined,
  });
  // Without the registry, what they refer to cannot be looked up. They can still be compared with each other.
  const findings = isLocal ? all : all.filter(({ rule }) => rule !== 'unknown-reference');
  if (hasErrors(findings)) return { findings };

  // A file that may be merged already keeps its place, so that it is not proposed a second time at another.
  const prefix = (isLocal && prefixOf(root)) || '';
  const files = admitted.map((file, index) => ({ ...file, path: named[index]?.committedAs ?? prefix + file.path }));
  return { findings, files: [...new Map(files.map((file) => [file.path, file])).values()] };
}
