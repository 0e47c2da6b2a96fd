import { existsSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { inWorkspace, type Workspace } from '../../exec/workspace.js';
import { wantedClients } from '../../format/config.js';
import { CannotRunError } from '../../format/errors.js';
import { isKnownClient } from '../../format/known-clients.js';
import { quote } from '../../format/problem.js';
import type { Config } from '../../format/types.js';
import { wantedClient } from '../../harness/client-program.js';
import { scrubValue } from '../../privacy/index.js';
import { exportCommit } from '../../registry/export-commit.js';
import { toSlashes } from '../../registry/files.js';
import { askGit, resolveCommit } from '../../registry/git.js';
import { loadConfig } from '../../registry/load.js';
import { repositoryOf } from '../../registry/remote.js';
import { topOf } from '../../scaffold/installed.js';
import { type Diagnosis, diagnose } from '../../skill/doctor.js';
import { findSkills } from '../../skill/index.js';
import type { Effects } from '../effects.js';
import { type CheckFinding, doctorFindings, listingFindings } from './findings.js';
import { type ListingChange, probeBothSides, type Sides } from './listings.js';
import { pairSkills, type SkillChange } from './skills.js';

export interface CheckOptions {
  /** The registry's folder, whose configuration applies. */
  root: string;
  /** What the last commit is compared with. */
  base: string;
  /** The folder of skills, from the top of the repository. Default: all of it. */
  folder?: string | undefined;
  /** `NAME`, for its newest release, or `NAME@VERSION`. Default: the configuration's. */
  clients?: readonly string[] | undefined;
  /** Each is `MODEL` for every client, or `CLIENT=MODEL`. Default: each client's own. */
  models?: readonly string[] | undefined;
  /** The least of `doctor`'s severities that a new load defect fails with. Default: `warning`. */
  failOn?: 'error' | 'warning' | undefined;
}

export interface CheckResult {
  /** Those that the change adds, edits or removes. With none, no client was started. */
  skills: SkillChange[];
  findings: CheckFinding[];
  /** Each client that was probed on both sides, and what changes in it. */
  clients: { label: string; changes: ListingChange[] }[];
  /** Why a client or a skill could not be probed. */
  problems: string[];
}

/** What a change does to a repository's skills: `doctor` and `probe` on the base and on the last commit. It stores nothing. */
export async function check(options: CheckOptions, effects: Effects = {}): Promise<CheckResult> {
  const { root, folder = '.', failOn = 'warning' } = options;
  const config = await loadConfig(root);
  const clients = (options.clients ?? wantedClients(config).filter(isKnownClient)).map(wantedClient);
  const source = repositoryOf(root, config) ?? `local/${basename(topOf(root)).replace(/[^\w.-]+/g, '-')}`;

  return inWorkspace(async (workspace) => {
    const tops = exportSides(options, basename(source), workspace);
    if (!existsSync(join(tops.before, folder)) && !existsSync(join(tops.after, folder)))
      throw new CannotRunError(`The repository has no folder ${quote(folder)}. Give the one that holds its skills.`);
    const [before, after] = [diagnoseIn(tops.before, folder, config), diagnoseIn(tops.after, folder, config)];
    const pairs = pairSkills(before, after);
    const skills = pairs.filter(({ change }) => change !== 'none');
    const findings = doctorFindings(pairs, failOn, (path) => existsSync(join(tops.after, path)));
    if (skills.length === 0 || after.length === 0) return { skills, findings, clients: [], problems: [] };

    const folders = {
      before: before.length > 0 ? join(tops.before, folder) : undefined,
      after: join(tops.after, folder),
    };
    const probed = await probeBothSides(
      { folders, pairs, source, clients, models: options.models, workspace },
      effects,
    );
    findings.push(...listingFindings(probed.clients, skills));
    return scrubValue({ skills, findings, ...probed }, config.privacy).value;
  });
}

/** Both get the repository's name, because a skill at its top is named after that folder. */
function exportSides({ root, base }: CheckOptions, name: string, workspace: Workspace): Sides<string> {
  const exported = (side: string, commit: string | undefined) => {
    if (!commit)
      throw new CannotRunError(
        `The commit ${quote(base)} is not in this checkout. Give actions/checkout \`fetch-depth: 0\`.`,
      );
    const folder = workspace.newFolder(join(side, name));
    exportCommit(topOf(root), commit, folder, workspace.newFolder(side));
    return folder;
  };
  // What the base has gained since the branch left it is no part of the change.
  const known = resolveCommit(root, base);
  const start = known && (askGit(root, ['merge-base', known, 'HEAD']) ?? known);
  return { before: exported('before', start), after: exported('after', resolveCommit(root, 'HEAD')) };
}

/** Each with its folder from the top of the repository. */
function diagnoseIn(top: string, folder: string, config: Config): Diagnosis[] {
  const place = join(top, folder);
  if (!existsSync(place) || findSkills(place).length === 0) return [];
  return diagnose(place, config).map((each) => ({ ...each, folder: toSlashes(relative(top, each.folder)) || '.' }));
}
