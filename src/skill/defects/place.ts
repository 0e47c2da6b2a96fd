import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CLIENTS, DRIVEN_CLIENTS } from '../../clients/index.js';
import { toSlashes } from '../../registry/files.js';
import { installerSource, isInstalledCopy, searchRank } from '../installer-search.js';
import { pluginsIn } from '../plugins.js';
import { lineOf, type Skill } from '../read.js';
import { MAX_LENGTH } from './fields.js';
import type { DefectCheck } from './file.js';

const SKILL_FOLDERS = CLIENTS.flatMap((client) => client.folders);

const tooDeep: DefectCheck = (skill, within) => {
  const parent = basename(dirname(skill.folder));
  if (parent === 'skills') return undefined;
  const folder = SKILL_FOLDERS.find((each) => toSlashes(skill.folder).includes(`/${each}/`));
  if (folder) return { code: 'installed-too-deep', parent, folder };
  return isGrouped(skill, within) ? { code: 'too-deep', parent } : undefined;
};

function isGrouped({ folder, name }: Skill, within: string): boolean {
  const isRepository = (path: string) => existsSync(join(path, '.git'));
  const parent = dirname(folder);
  // A repository is not a skills folder, and may keep its skills wherever it likes.
  if (isRepository(parent)) return false;
  if (basename(dirname(parent)) === 'skills') return true;
  if (folder === within || isRepository(within)) return false;
  // One level down is right, unless an archive was unpacked into a folder of the skill's own name.
  return parent !== within || basename(parent) === name;
}

/** A skill that the installer passes over is no loss if it takes another copy of it. */
const notSearched: DefectCheck = (skill, within, others) => {
  const source = installerSource(skill.folder, within);
  const isTaken = (each: Skill) => searchRank(each.folder, source) < Infinity && !isInstalledCopy(each, source);
  if (isTaken(skill) || others.some((each) => each.name === skill.name && isTaken(each))) return undefined;
  if (isInstalledCopy(skill, source)) return { code: 'installed-copy' };
  return others.some((each) => each.description && isTaken(each)) ? { code: 'not-searched' } : undefined;
};

/** In another folder a skill of the same name is a copy, made for one client or for a plugin. */
const duplicateName: DefectCheck = (skill, _, others) => {
  const first = others.find(({ name, folder }) => name === skill.name && dirname(folder) === dirname(skill.folder));
  return first && first.folder !== skill.folder
    ? { code: 'duplicate-name', line: lineOf(skill, 'name'), other: basename(first.folder) }
    : undefined;
};

const PLUGIN_ROUTES = DRIVEN_CLIENTS.flatMap(
  ({ driver }) => (driver.loading.longestPluginName && driver.plugins) || [],
);

/** The folder and those above it, as far as the top of its repository. */
const upFrom = (folder: string): string[] =>
  existsSync(join(folder, '.git')) || dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];

const pluginName: DefectCheck = (skill) => {
  const isTooLong = (plugin: string) => `${plugin}:${skill.name}`.length > MAX_LENGTH.name;
  const plugin = upFrom(skill.folder)
    .flatMap((root) => PLUGIN_ROUTES.flatMap((route) => pluginsIn(root, route, isTooLong)))
    .find(({ skills }) => skills.includes(skill.folder));
  return (
    plugin && { code: 'plugin-name-too-long', line: lineOf(skill, 'name'), joined: `${plugin.name}:${skill.name}` }
  );
};

export const PLACE_CHECKS = [tooDeep, notSearched, duplicateName, pluginName];
