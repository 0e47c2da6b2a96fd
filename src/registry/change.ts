import { posix } from 'node:path';
import { CannotRunError } from '../format/errors.js';
import { CONFIG_FILE, FOLDERS, stemOf } from '../format/layout.js';
import { LIMITS } from '../format/limits.js';
import { readStored } from '../format/read.js';
import { fileFromText, type SourceFile } from '../format/source-file.js';
import type { Plan } from '../format/types.js';
import type { Change } from '../rules/change/context.js';
import { commitMessages, fileOutside, submodulePaths } from './change-outside.js';
import { configFile, listFiles } from './files.js';
import { askGit, fieldsOf, git, prefixOf, resolveCommit } from './git.js';
import { type Blob, blobFiles, filesAt, isRegistryFile } from './git-files.js';
import { type Publication, pathChanges, planPublications, shallowEdge } from './history.js';

export interface ChangedRegistry {
  change: Change;
  /** The files that the change adds or touches. */
  touched: SourceFile[];
  /** The rest of the registry, with what the base has gained since the change branched off. */
  others: SourceFile[];
  baseConfig: SourceFile | undefined;
  /** Set if the change touches the configuration. `file` is absent if it deletes it. */
  changedConfig: { file: SourceFile | undefined } | undefined;
}

/** How git stores a submodule, and a clone inside the repository. */
const CLONE_MODE = '160000';

/** The working tree, or the commit `headRef`, against its merge base with `baseRef`. */
export function readChange(root: string, baseRef: string, headRef?: string): ChangedRegistry {
  const { base, head, mergeBase, prefix } = findCommits(root, baseRef, headRef ?? 'HEAD');
  const top = git(root, ['rev-parse', '--show-toplevel']).trim();
  const inRoot = (path: string) =>
    path.startsWith(prefix) ? path.slice(prefix.length) : posix.relative(`/${prefix}`, `/${path}`);
  const local = (blob: Blob | undefined): Blob[] => (blob ? [{ ...blob, path: inRoot(blob.path) }] : []);
  const registryBlob = (blob: Blob | undefined) => local(blob).filter(isRegistryFile);
  const otherBlob = (blob: Blob | undefined) => local(blob).filter((each) => !isRegistryFile(each));
  const otherFiles = (blobs: Blob[]) =>
    blobFiles(root, blobs, LIMITS.scannedBytes).map((file) => ({ ...file, outside: true }));
  const diff = (...commits: string[]) => pathChanges(root, 'diff', ['--ignore-submodules=dirty', ...commits, '--']);

  const changes = headRef ? diff(mergeBase, head) : diff(mergeBase);
  const changedPaths = [...changes.map((each) => each.path), ...(headRef ? [] : untrackedPaths(top))];
  const otherPaths = changedPaths.filter((path) => !isRegistryFile({ path: inRoot(path) }));
  const changed = new Set(changedPaths.map((path) => inRoot(path).normalize('NFC')));
  const isChanged = (file: { path: string }) => changed.has(file.path.normalize('NFC'));
  const current: SourceFile[] = headRef ? filesAt(root, head) : listFiles(root);

  const links = changes.filter(({ before, after }) => after?.mode === CLONE_MODE && before?.mode !== CLONE_MODE);
  const submodules = links.length > 0 ? submodulePaths(top, headRef && head) : [];
  const clones = links
    .filter(({ path }) => !submodules.includes(path) || !otherPaths.includes(path))
    .map(({ path }) => fileFromText(inRoot(path), ''));

  const sinceBranching = base === mergeBase ? [] : diff(mergeBase, base);
  const superseded = new Set(sinceBranching.map((each) => inRoot(each.path)));
  const before = changes.flatMap((each) => registryBlob(each.before));
  // Wherever the base has since moved a file that the change revises, the change's version stands for it.
  const revised = new Set(before.map((blob) => stemOf(blob.path)));
  const gained = sinceBranching
    .flatMap((each) => registryBlob(each.after))
    .filter((blob) => !isChanged(blob) && !revised.has(stemOf(blob.path)));
  // A path that both sides added is merged evidence by now, so the change's version has to agree with it.
  const addedByBoth = sinceBranching.flatMap((each) => (each.before ? [] : registryBlob(each.after))).filter(isChanged);

  const range = [head, `^${base}`];
  const log = pathChanges(root, 'log', ['--reverse', '--full-history', '-c', '--root', '--format=%H', ...range, '--']);
  const history = (select: typeof local, open: (blobs: Blob[]) => SourceFile[]) => {
    const blobs = log.flatMap(({ after, header }) => select(after).map((blob) => ({ ...blob, commit: header })));
    return open(blobs).map((file, index) => ({ file, commit: blobs[index]?.commit ?? '' }));
  };
  let basePaths: Set<string> | undefined;
  const deleted = new Set(changes.flatMap(({ path, after }) => (after ? [] : path)));
  const pathsOfBase = () => fieldsOf(git(top, ['ls-tree', '-r', '-z', '--name-only', base]));

  return {
    change: {
      before: blobFiles(root, [...before, ...addedByBoth]),
      history: history(registryBlob, (blobs) => blobFiles(root, blobs, LIMITS.scannedBytes)),
      messages: commitMessages(root, range),
      otherPaths,
      outside: {
        files: headRef
          ? otherFiles(changes.flatMap(({ after }) => (after?.mode === CLONE_MODE ? [] : otherBlob(after))))
          : otherPaths.flatMap((path) => fileOutside(root, inRoot(path)) ?? []),
        before: otherFiles(changes.flatMap((each) => otherBlob(each.before))),
        history: history(otherBlob, otherFiles),
        basePaths: () => {
          basePaths ??= new Set(pathsOfBase().flatMap((path) => (deleted.has(path) ? [] : inRoot(path))));
          return basePaths;
        },
      },
      clones,
      ...publishedPlans(root, base),
    },
    touched: current.filter((file) => isChanged(file) && !clones.some(({ path }) => path === file.path)),
    others: [...current.filter((file) => !isChanged(file) && !superseded.has(file.path)), ...blobFiles(root, gained)],
    baseConfig: filesAt(root, base, [CONFIG_FILE])[0],
    changedConfig: changed.has(CONFIG_FILE)
      ? { file: headRef ? filesAt(root, head, [CONFIG_FILE])[0] : configFile(root) }
      : undefined,
  };
}

function findCommits(root: string, baseRef: string, headRef: string) {
  const prefix = prefixOf(root);
  if (prefix === undefined) {
    throw new CannotRunError(
      `A change is judged from git history, and git cannot read a repository at ${root}. Run this in a clone, or leave out --base.`,
    );
  }
  const edge = shallowEdge(root);
  const [base, head] = [resolveCommit(root, baseRef), resolveCommit(root, headRef)];
  if (!head)
    throw new CannotRunError(
      `${headRef} is not a commit of this repository. Make a first commit, or leave out --base.`,
    );
  if (!base && edge.size > 0) throw tooShallow(`does not have the base, ${baseRef}`);
  if (!base)
    throw new CannotRunError(
      `The base, ${baseRef}, is not a commit of this repository. Check its name, or fetch it (in a workflow: \`fetch-depth: 0\`).`,
    );

  const mergeBase = askGit(root, ['merge-base', base, head]);
  if (!mergeBase && edge.size > 0) throw tooShallow('does not reach the commit at which the change branched off');
  if (!mergeBase)
    throw new CannotRunError(
      `The change shares no history with ${baseRef}. Name the branch that it will be merged into.`,
    );
  if (
    edge.size > 0 &&
    git(root, ['rev-list', head, `^${base}`])
      .split('\n')
      .some((commit) => edge.has(commit))
  ) {
    throw tooShallow("does not have all of the change's commits");
  }
  return { base, head, mergeBase, prefix };
}

function tooShallow(what: string): CannotRunError {
  return new CannotRunError(
    `The checkout is too shallow to judge the change: it ${what}. Set \`fetch-depth: 0\` on actions/checkout, or run \`git fetch --unshallow\`.`,
  );
}

function untrackedPaths(top: string): string[] {
  return fieldsOf(git(top, ['ls-files', '--others', '--exclude-standard', '-z']));
}

function publishedPlans(root: string, base: string): Pick<Change, 'publishedPlan' | 'publishedAt'> {
  let plans: Map<string, { plan: Plan; name: string }> | undefined;
  let publications: Map<string, Publication> | undefined;
  const published = (id: string) => {
    plans ??= new Map(
      filesAt(root, base, [FOLDERS.plan]).flatMap((file) => {
        const { stored } = readStored(file);
        return stored?.kind === 'plan' ? [[stored.value.id, { plan: stored.value, name: stemOf(file.path) }]] : [];
      }),
    );
    return plans.get(id);
  };
  return {
    publishedPlan: (id) => published(id)?.plan,
    publishedAt(id) {
      publications ??= planPublications(root, base);
      const publication = publications.get(published(id)?.name ?? id);
      if (!publication || publication.shallow) throw tooShallow(`does not show when the plan "${id}" was published`);
      return Date.parse(publication.date);
    },
  };
}

/** A change that holds nothing yet, for judging a draft against the last commit. Nothing if there is no commit. */
export function emptyChange(root: string): Change | undefined {
  return resolveCommit(root, 'HEAD') ? readChange(root, 'HEAD', 'HEAD').change : undefined;
}
