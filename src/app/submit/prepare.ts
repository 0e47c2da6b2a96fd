import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRunError, InputError } from '../../format/errors.js';
import { CONFIG_FILE, FOLDERS } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { readStored } from '../../format/read.js';
import { PATTERNS } from '../../format/schemas/parts.js';
import { fileFromText } from '../../format/source-file.js';
import { normaliseSource } from '../../format/spelling.js';
import type { Config } from '../../format/types.js';
import { en } from '../../messages/index.js';
import { emptyChange } from '../../registry/change.js';
import { listFiles, locate, namedFiles } from '../../registry/files.js';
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

export interface Prepared {
  findings: FramedFinding[];
  /** Absent if one of the findings is an error. Its path is from the top of the repository. */
  file?: Admitted;
}

/** The file as it would be published: scrubbed, with its reporter, and valid. The file on disk is not changed. */
export function prepare(root: string, name: string, { isLocal, config }: Destination, login?: string): Prepared {
  const registry = listFiles(root);
  const [source] = statSync(locate(root, name)).isDirectory() ? [] : namedFiles(root, [name], registry);
  if (!source) throw new InputError(`${name} is not a report or a plan. Name one .json file.`);
  const now = Date.now();
  const { stored } = readStored(source);
  if (!stored) {
    // Nothing is public yet, so the Privacy rules' advice to revoke would be wrong.
    const { findings } = validateFiles({ files: [source], config, now, messages: en });
    return { findings: findings.filter(({ rule }) => !PRIVACY_RULES.includes(rule)) };
  }
  if (stored.kind === 'report') stored.value.reporter ??= login;

  const others = readOthers(isLocal ? registry.filter((file) => file !== source) : []);
  const admission = admit([stored], others, {
    config,
    now,
    messages: en,
    change: isLocal ? emptyChange(root) : undefined,
  });
  const admitted = admission.admitted[0] as Admitted;
  const findings = isLocal
    ? admission.findings
    : validateFiles({ files: [fileFromText(admitted.path, admitted.text, true)], config, now, messages: en }).findings;
  if (hasErrors(findings)) return { findings };
  if (!isLocal) return { findings, file: admitted };

  // A file that may be merged already keeps its place, so that it is not proposed a second time at another.
  const path = !source.outside && committedPaths(root)(source.path) ? source.path : admitted.path;
  return { findings, file: { ...admitted, path: (prefixOf(root) ?? '') + path } };
}
