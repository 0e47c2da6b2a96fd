import { accessSync, constants, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRunError } from '../format/errors.js';
import { compareText } from '../format/values.js';
import { LEFT_OUT } from './files.js';

export const SKILL_FILE = 'SKILL.md';

/** Also in another letter case, or with the `.txt` that Notepad adds. */
const MEANT_AS_SKILL_FILE = /^skill\.md(?:\.txt)?$/i;

/** The name of a folder's SKILL.md as it is spelled on disk, which only a listing shows on macOS and Windows. */
export function skillFileIn(folder: string): string | undefined {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && MEANT_AS_SKILL_FILE.test(entry.name))
    .map((entry) => entry.name);
  return names.includes(SKILL_FILE) ? SKILL_FILE : names.sort(compareText)[0];
}

/** The folder itself if it is a skill, or else the skills under it, broken ones included. A SKILL.md stands for its folder. */
export function findSkills(folder: string): string[] {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats?.isFile() && /(?:^|[\\/])skill\.md$/i.test(folder)) return [dirname(folder)];
  if (!stats?.isDirectory())
    throw new CannotRunError(`${folder} is not a folder. Give a skill's folder, or a folder of skills.`);

  const found: string[] = [];
  const visited = new Set<string>();
  const links: string[] = [];
  const visit = (directory: string, descend: boolean) => {
    const real = realpathSync(directory);
    if (visited.has(real)) return;
    visited.add(real);
    if (skillFileIn(directory)) found.push(directory);
    else if (descend) {
      for (const entry of readdirSync(directory, { withFileTypes: true })) {
        if (LEFT_OUT.has(entry.name)) continue;
        if (entry.isDirectory()) visit(join(directory, entry.name), true);
        else if (entry.isSymbolicLink()) links.push(join(directory, entry.name));
      }
    }
  };
  visit(folder, true);
  // Installers link to skills, so a link to one counts, once. A link to anything else could lead over the whole disk.
  for (const link of links.sort(compareText)) if (isFolder(link)) visit(link, false);
  return found.sort(compareText);
}

function isFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}

/** The skills one level down. The folder was not asked about, so what cannot be read in it is passed over. */
export function skillsDirectlyIn(folder: string): string[] {
  const isSkill = (each: string) => {
    try {
      accessSync(join(each, SKILL_FILE), constants.R_OK);
      return skillFileIn(each) !== undefined;
    } catch {
      return false;
    }
  };
  try {
    return readdirSync(folder)
      .sort(compareText)
      .map((name) => join(folder, name))
      .filter(isSkill);
  } catch {
    return [];
  }
}
