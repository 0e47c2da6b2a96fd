import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FOLDERS, stemOf } from '../format/layout.js';
import { askGit, fieldsOf, git, resolveCommit } from './git.js';
import type { Blob } from './git-files.js';

/** One path of git's raw diff. Its path is relative to the top of the repository. */
export interface PathChange {
  before: Blob | undefined;
  after: Blob | undefined;
  path: string;
  /** In a log: the header of the commit that made the change. */
  header: string;
}

const RAW_DIFF = ['--raw', '-z', '--no-abbrev', '--no-renames', '--no-ext-diff', '--no-color'];

/** The paths that a `diff` or a `log` shows, a merge's combined rows included. */
export function pathChanges(root: string, command: 'diff' | 'log', args: readonly string[]): PathChange[] {
  const changes: PathChange[] = [];
  const fields = fieldsOf(git(root, [command, ...RAW_DIFF, ...args]));
  let header = '';
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index]?.trim() ?? '';
    if (!field.startsWith(':')) {
      header = field || header;
      continue;
    }
    const path = fields[++index] ?? '';
    // A mode for each parent and for the result, then as many hashes, then the status.
    const parts = field.replace(/^:+/, '').split(' ');
    const sides = (parts.length - 1) / 2;
    const blob = (side: number) =>
      parts[side] === '000000' ? undefined : { path, mode: parts[side] ?? '', hash: parts[sides + side] ?? '' };
    changes.push({ path, header, before: blob(0), after: blob(sides - 1) });
  }
  return changes;
}

/** The commits at which a shallow clone's history is cut off. */
export function shallowEdge(root: string): Set<string> {
  const path = askGit(root, ['rev-parse', '--git-path', 'shallow']);
  const file = path && resolve(root, path);
  return new Set(file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
}

export interface Publication {
  commit: string;
  /** The commit's date, in ISO 8601. */
  date: string;
  /** The history is cut off at this commit, so the plan may be older. */
  shallow: boolean;
}

/**
 * The commit with which each plan reached a branch, by the plan's file name without `.json`. Only first parents
 * count, since the dates on a contributor's own commits are theirs to choose. Empty outside a repository.
 */
export function planPublications(root: string, ref = 'HEAD'): Map<string, Publication> {
  const publications = new Map<string, Publication>();
  if (!resolveCommit(root, ref)) return publications;
  const edge = shallowEdge(root);
  const options = ['--first-parent', '-m', '--root', '--diff-filter=A', '--format=%H %cI'];
  // The log runs backwards, so a plan that was moved keeps its first date.
  for (const { path, header } of pathChanges(root, 'log', [...options, ref, '--', FOLDERS.plan])) {
    const [commit = '', date = ''] = header.split(' ');
    publications.set(stemOf(path), { commit, date, shallow: edge.has(commit) });
  }
  return publications;
}
