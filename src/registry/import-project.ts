import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { decode } from '../format/encoding.js';
import { readHeader } from '../format/frontmatter.js';
import { LIMITS } from '../format/limits.js';
import type { NamedFile, Project } from '../importers/importer.js';
import { toSlashes } from './files.js';

const MOST_FILES = 200;
const DEEPEST_SKILL = 5;
const PASSED_OVER = ['.git', 'node_modules'];

function isWithin(folder: string, location: string): boolean {
  const path = relative(folder, location);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** The nearest folder that has `name`, up to the top of the repository. */
function folderWith(name: string, folder: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  return existsSync(join(folder, '.git')) || dirname(folder) === folder ? undefined : folderWith(name, dirname(folder));
}

/** The ordinary files at or under a place. Links are not followed, and it stops soon after `MOST_FILES`. */
function collect(location: string, found: string[] = []): string[] {
  if (statSync(location).isFile()) return [location];
  for (const entry of readdirSync(location, { withFileTypes: true })) {
    if (entry.isFile()) found.push(join(location, entry.name));
    else if (entry.isDirectory() && found.length <= MOST_FILES && !PASSED_OVER.includes(entry.name))
      collect(join(location, entry.name), found);
  }
  return found.sort();
}

/** A plugin keeps its evals beside `skills/`. */
function onlySkillIn(plugin: string): string | undefined {
  const folder = join(plugin, 'skills');
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  const [only, another] = names.filter((name) => existsSync(join(folder, name, 'SKILL.md')));
  return only && !another ? join(folder, only) : undefined;
}

function skillFoldersIn(folder: string, depth = 0): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'SKILL.md') return basename(folder);
    const isOpened = entry.isDirectory() && depth < DEEPEST_SKILL && !PASSED_OVER.includes(entry.name);
    return isOpened ? skillFoldersIn(join(folder, entry.name), depth + 1) : [];
  });
}

/** The skill and the repository around a folder. Evals may be a stranger's, so nothing outside those is read. */
export function projectAround(start: string): Project {
  const folder = realpathSync(start);
  const [around, plugin] = [folderWith('SKILL.md', folder), folderWith('.claude-plugin', folder)];
  const skill = around ?? (plugin && onlySkillIn(plugin));
  const top =
    folderWith('.git', folder) ??
    around ??
    plugin ??
    (/^(?:evals?|tests?)$/.test(basename(folder)) ? dirname(folder) : folder);

  const namedFile = (location: string, inFolder: string): NamedFile => ({
    inFolder: toSlashes(inFolder),
    path: toSlashes(relative(skill && isWithin(skill, location) ? skill : top, location)),
    sha256: () => createHash('sha256').update(readFileSync(location)).digest('hex'),
    text: () => decode(readFileSync(location)).text,
  });

  const bases = [folder];
  for (let at = folder; at !== top && at !== dirname(at); at = dirname(at)) bases.push(dirname(at));
  let skillNames: Set<string> | undefined;

  return {
    hasSkill(name) {
      skillNames ??= new Set(skillFoldersIn(top));
      return skillNames.has(name);
    },
    skillName() {
      const name = skill && readHeader(decode(readFileSync(join(skill, 'SKILL.md'))).text).values.name;
      return typeof name === 'string' ? name : undefined;
    },
    files(path) {
      const named = bases.map((base) => join(base, path)).find((each) => existsSync(each));
      const place = named && realpathSync(named);
      if (!place || !isWithin(top, place)) return [];
      const locations = collect(place);
      if (locations.length > MOST_FILES || locations.some((each) => statSync(each).size > LIMITS.importBytes))
        return [];
      return locations.map((location) => namedFile(location, relative(place, location)));
    },
  };
}
