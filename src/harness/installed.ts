import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Client } from '../clients/client.js';
import { CLIENTS } from '../clients/index.js';
import type { Workspace } from '../exec/workspace.js';
import type { Report } from '../format/types.js';
import { toSlashes } from '../registry/files.js';
import { neededButNotCopied } from '../skill/defects/contents.js';
import { listContents } from '../skill/files.js';
import { digestFolder, readSkill } from '../skill/index.js';
import type { Subject } from './subject.js';

export type Install = NonNullable<Report['install']>;
export type Scope = NonNullable<Install['scope']>;

/** Where skills are installed: into a project, or with the scope `global` into the workspace's home. */
export interface Place {
  workspace: Workspace;
  project: string;
  scope?: Scope | undefined;
}

/** The folders that a client reads skills from in this place, the usual one first. */
export function skillFoldersOf({ folders, driver }: Client, { workspace: { home }, project, scope }: Place): string[] {
  if (scope !== 'global') return folders.map((folder) => join(project, folder));
  return (driver?.personalFolders(home, {}) ?? folders.map((folder) => join(home, folder))).map((each) => join(each));
}

export function copyByHand({ folder }: { folder: string }, target: string): void {
  for (const { path, location } of listContents(folder).files) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    copyFileSync(location, join(target, path));
  }
}

const foldersIn = (parent: string) =>
  (existsSync(parent) ? readdirSync(parent) : [])
    .map((name) => join(parent, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() && readdirSync(path).length > 0);

/** Finds each skill on the disk, by its digest or else its name: an installer may give its folder any name. */
export function inspectAll(subjects: readonly Subject[], client: Client, place: Place): Install[] {
  const read = skillFoldersOf(client, place);
  const anywhere = new Set([...read, ...CLIENTS.flatMap((each) => skillFoldersOf(each, place))]);
  const landed = [...anywhere].flatMap(foldersIn).map((folder) => ({ folder, digest: digestFolder(folder) }));
  const unclaimed = landed.filter(({ digest }) => !subjects.some(({ identity }) => identity.digest === digest));
  return subjects.map((subject) => {
    const found =
      landed.find(({ digest }) => digest === subject.identity.digest) ??
      unclaimed.find(({ folder }) => subjects.length === 1 || readSkill(folder).name === subject.name);
    if (!found) return { status: 'missing', scope: place.scope ?? 'project' };
    const install = compare(subject, found.folder, place, found.digest);
    return read.includes(dirname(found.folder)) ? install : { ...install, status: 'misplaced' };
  });
}

/** Compares an installed folder with the skill's source. */
export function compare(subject: Subject, folder: string, place: Place, digest = digestFolder(folder)): Install {
  const needed = neededButNotCopied(subject, listContents(subject.folder));
  const leftOut = needed.filter((path) => !existsSync(join(folder, path)));
  const { workspace, project, scope = 'project' } = place;
  return {
    status: digest === subject.identity.digest ? 'identical' : 'differs',
    symlink: realpathSync(folder) !== folder,
    scope,
    path: toSlashes(folder.startsWith(project) ? relative(project, folder) : workspace.withoutPaths(folder)),
    digest,
    ...(leftOut.length > 0 && { leftOut, cause: 'files-left-out' }),
  };
}
