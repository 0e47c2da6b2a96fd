import type { Offer } from './session.js';
import type { Load } from './skill-loads.js';

const fold = (name: string) => name.normalize('NFC').toLowerCase().replaceAll(' ', '-');

/** Clients respell a name that could not be a file's: `a:b` becomes `a-b`. */
const isSameName = (skill: string, name: string) =>
  [fold(skill), fold(skill).replace(/[:\\/<>*?"|]/g, '-')].includes(fold(name).replace(/^\//, ''));

/** Clients put a plugin's name in front of a skill's. */
export const isCalled = (skill: string, name = ''): boolean =>
  isSameName(skill, name) || isSameName(skill, name.replace(/^.*[:/]/, ''));

const partsOf = (path: string) =>
  path.split(/[\\/]+/).filter((part) => !/^(?:|\.\.?|~|\$\{?\w+\}?|file:|SKILL\.md)$/i.test(part));

/** Either may be relative, so the shorter has to be the end of the longer. */
function isSameFolder(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [partsOf(a), partsOf(b)].sort((x, y) => x.length - y.length);
  return shorter.every((part, index) => part === longer[longer.length - shorter.length + index]);
}

/** Not where a skill is installed by itself: it is a client's own, a plugin's, a package's, or an example. */
const isElsewhere = (folder: string) =>
  /(?:^|\/)(?:\.system|node_modules|vendor|plugins\/cache|\.gemini\/extensions)\//.test(partsOf(folder).join('/')) ||
  (partsOf(folder).length > 1 && !partsOf(folder).some((part) => /^skills?$|^r\d+$/.test(part)));

export interface Identity {
  skill: string;
  /** Where the skill was installed, for one who knows. It may be relative to the project. */
  folder?: string | undefined;
  offered?: readonly Offer[] | undefined;
}

/** Whether a load is of the skill itself. It is `unsure` if a namesake could be meant as well. */
export function whoseLoad(load: Load, { skill, folder, offered = [] }: Identity): 'own' | 'other' | 'unsure' {
  const { name = '' } = load;
  if (!isCalled(skill, name)) return 'other';
  const namesakes = offered.filter((each) => isCalled(skill, each.name));
  const plain = namesakes.filter((each) => isSameName(skill, each.name));
  if (!isSameName(skill, name)) {
    if (folder !== undefined || plain.length > 0) return 'other';
    return new Set(namesakes.map((each) => each.name)).size > 1 ? 'unsure' : 'own';
  }
  const from = load.folder;
  if (from === undefined || load.status === 'failed') return 'own';

  const listed = (plain.length > 0 ? plain : namesakes).flatMap(({ location = '' }) =>
    /[\\/]/.test(location) ? location : [],
  );
  const installed = listed.filter((each) => !isElsewhere(each));
  const known = folder === undefined ? (installed.length > 0 ? installed : listed) : [folder];
  if (known.length === 0) return load.byFile && isElsewhere(from) ? 'unsure' : 'own';
  if (known.some((each) => isSameFolder(each, from) && (isElsewhere(each) || !isElsewhere(from)))) return 'own';
  // The installer links one client's folder to another's, so the same skill can have two such paths.
  return folder === undefined && /(?:^|[\\/])\.\w+[\\/]skills[\\/][^\\/]+$/.test(from) ? 'unsure' : 'other';
}
