import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { CLAUDE_MARKETPLACE } from '../clients/plugins.js';
import { isRecord } from '../format/values.js';
import { toSlashes } from '../registry/files.js';
import { pluginsIn } from './plugins.js';
import { readJson, readSkill, type Skill } from './read.js';

/** The clients whose `.<name>/skills` the installer searches, in its order. */
const CLIENT_FOLDERS =
  `agents claude cline codebuddy codex commandcode continue factory github goose grok iflow junie kilo
  kilocode kimchi kiro minimax mux neovate opencode openhands pi posit/assistant qoder roo trae windsurf zcode zencoder`
    .split(/\s+/)
    .map((name) => `.${name}/skills`);
const CONTAINERS = ['skills', ...CLIENT_FOLDERS];
const CONTAINER_DEPTH = 3;

/** Where to point the installer. It finds `skills/<group>/<name>` from the folder above `skills`, as users run it. */
export function installerSource(folder: string, given: string): string {
  const isGrouped = basename(given) === 'skills' && ![folder, dirname(folder)].includes(given);
  // Many repositories are themselves named `skills`.
  return isGrouped && !existsSync(join(given, '.git')) ? dirname(given) : given;
}

/** How early the installer comes to a folder. At `Infinity` it looks only if it has found no skill anywhere else. */
export function searchRank(folder: string, source: string): number {
  const path = toSlashes(relative(source, folder));
  if (!path.includes('/')) return 0;
  const container = CONTAINERS.findIndex(
    (each) => path.startsWith(`${each}/`) && path.slice(each.length + 1).split('/').length <= CONTAINER_DEPTH,
  );
  if (container >= 0) return 1 + container;
  const declared = pluginsIn(source, { manifests: [CLAUDE_MARKETPLACE] }).flatMap((plugin) => plugin.skills);
  return declared.some((each) => dirname(each) === dirname(folder)) ? 1 + CONTAINERS.length : Infinity;
}

/** Whether the installer's own lock file says that the skill came from somewhere else. */
export function isInstalledCopy({ folder, name }: Skill, source: string): boolean {
  if (!CLIENT_FOLDERS.some((each) => resolve(source, each) === dirname(folder))) return false;
  const locked = readJson(source, 'skills-lock.json').skills;
  return isRecord(locked) && (name in locked || basename(folder) in locked);
}

/** In the order in which the installer meets them, so that the first of several copies is the one that it takes. */
export function readInOrder(folders: readonly string[], given: string): Skill[] {
  const rank = ({ folder }: Skill) => Math.min(searchRank(folder, installerSource(folder, given)), Number.MAX_VALUE);
  return folders.map(readSkill).sort((a, b) => rank(a) - rank(b));
}
