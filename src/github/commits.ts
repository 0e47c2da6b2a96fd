import { createHash } from 'node:crypto';
import { InputError } from '../format/errors.js';
import type { GitHub, Repo } from './client.js';
import { hasStatus, unless } from './errors.js';

/** Texts by their path from the top of the repository, with `/`. */
export type Files = Readonly<Record<string, string>>;

export interface Tip {
  commit: string;
  tree: string;
  message: string;
}

export async function tipOf(github: GitHub, repo: Repo, branch: string): Promise<Tip> {
  return readCommit(github, repo, (await github.api.git.getRef({ ...repo, ref: `heads/${branch}` })).data.object.sha);
}

export async function readCommit({ api }: GitHub, repo: Repo, commit: string): Promise<Tip> {
  const { tree, message } = (await api.git.getCommit({ ...repo, commit_sha: commit })).data;
  return { commit, tree: tree.sha, message };
}

export async function defaultBranchOf({ api }: GitHub, repo: Repo): Promise<string> {
  return (await api.repos.get({ ...repo })).data.default_branch;
}

/** The hash of what a commit of the registry has at each of these paths, for those that it has. */
export async function hashesAt(
  { api, repo }: GitHub,
  base: Tip,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const { tree, truncated } = (await api.git.getTree({ ...repo, tree_sha: base.tree, recursive: 'true' })).data;
  const listed = new Map(tree.map((entry) => [entry.path, entry.sha]));
  const lookUp = async (path: string) => {
    const found = await unless([404], api.repos.getContent({ ...repo, path, ref: base.commit }));
    return found && (Array.isArray(found.data) ? 'a folder' : found.data.sha);
  };

  const hashes = new Map<string, string>();
  for (const path of paths) {
    const hash = listed.get(path) ?? (truncated ? await lookUp(path) : undefined);
    if (hash) hashes.set(path, hash);
  }
  return hashes;
}

/** The files that a commit lacks. It is an error if it has something else at one of their paths than `replaces`. */
export async function filesMissingFrom(
  github: GitHub,
  base: Tip,
  files: Files,
  replaces: Record<string, string> = {},
): Promise<Files> {
  const merged = await hashesAt(github, base, Object.keys(files));
  const missing = Object.entries(files).filter(([path, text]) => merged.get(path) !== blobHash(text));
  const [taken] = missing.find(([path]) => merged.get(path) !== replaces[path]) ?? [];
  if (taken) throw new PathTakenError(taken);
  return Object.fromEntries(missing);
}

export class PathTakenError extends InputError {
  constructor(readonly path: string) {
    super(`${path} is merged already and holds something else. A merged file is never overwritten: choose another id.`);
  }
}

function blobHash(text: string): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');
}

/** GitHub cuts a call off after ten seconds. */
const FILES_PER_CALL = 100;

export async function createCommit({ api }: GitHub, repo: Repo, parent: Tip, files: Files, message: string) {
  const entries = Object.entries(files).map(
    ([path, content]) => ({ path, content, mode: '100644', type: 'blob' }) as const,
  );
  let { tree } = parent;
  // Without `base_tree`, the commit would delete every other file.
  while (entries.length > 0)
    tree = (await api.git.createTree({ ...repo, base_tree: tree, tree: entries.splice(0, FILES_PER_CALL) })).data.sha;
  return (await api.git.createCommit({ ...repo, message, tree, parents: [parent.commit] })).data.sha;
}

/** Points a branch at a commit, in place of whatever it held. */
export async function setBranch({ api }: GitHub, repo: Repo, branch: string, sha: string, exists: boolean) {
  if (!exists) {
    try {
      await api.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
      return;
    } catch (error) {
      // A retry, or another run, got there first.
      if (!hasStatus(error, 422) || !/already exists/i.test(error.reason)) throw error;
    }
  }
  await api.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: true });
}
