import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exitReason } from '../exec/exit-reason.js';
import type { Job } from '../exec/job.js';
import { installPackage, resolveVersion } from '../exec/npm.js';
import { runProcess } from '../exec/process.js';
import { cached, cacheFolder } from '../exec/user-folders.js';
import { CannotRunError } from '../format/errors.js';
import { shortHash, slugOf, sourceKey } from '../format/layout.js';
import { PATTERNS } from '../format/schemas/parts.js';
import { normaliseSource } from '../format/spelling.js';
import { askGit, prefixOf, resolveCommit } from '../registry/git.js';
import { replaceFile } from '../registry/write.js';
import { LEFT_OUT } from '../skill/files.js';
import type { Origin } from './subject.js';

const GIT_SECONDS = 900;
/** A skill's digest must not depend on the system's line ends, and a checkout must run no hook. */
const GIT_SETTINGS = ['core.autocrlf=false', 'core.eol=lf', 'core.hooksPath=.git/no-hooks'].flatMap((each) => [
  '-c',
  each,
]);

export interface Fetched {
  folder: string;
  commit?: string | undefined;
}

const sameSource = (a: string, b: string) => sourceKey(a) === sourceKey(b);

/** The sources that a folder's git remotes stand for. One on this disk or behind SSH is none. */
function remotesOf(folder: string): (string | undefined)[] {
  const settings = askGit(folder, ['config', '--local', '--get-regexp', '^remote\\..*\\.url$']) ?? '';
  return settings.split('\n').flatMap((line) => {
    if (line === '') return [];
    // An address may hold a token before the host.
    const address = line.slice(line.indexOf(' ') + 1).replace(/^(https?:\/\/)[^/]*@/, '$1');
    const source = normaliseSource(address).replace(/^(https:.*?)(?:\.git)?\/?$/, '$1');
    return [address.includes(':') && new RegExp(PATTERNS.source).test(source) ? source : undefined];
  });
}

/** Where a skill is published, if its git repository leaves no doubt. */
export function sourceOf(folder: string): string | undefined {
  // A skill that was installed into a project is somebody else's, even when it is committed there.
  const prefix = prefixOf(folder) ?? '';
  const installed = /(?:^|\/)(?:node_modules|\.[\w-]+\/skills)\//.test(prefix);
  const ignored = askGit(folder, ['ls-files', '--cached', '--others', '--exclude-standard']) === '';
  const [first, ...others] = installed || ignored ? [] : remotesOf(folder);
  return first && others.every((other) => other && sameSource(first, other)) ? first : undefined;
}

/** The commit of `source` that a skill's folder is a faithful copy of, if that is certain. */
export function commitOf(folder: string, source: string): string | undefined {
  if (!remotesOf(folder).some((remote) => remote && sameSource(remote, source))) return undefined;
  const status = askGit(folder, ['status', '--porcelain', '-z', '--ignored', '--untracked-files=all', '--', '.']);
  const changes = status?.split('\0').filter(
    (line) =>
      line &&
      !line
        .slice(3)
        .split('/')
        .some((part) => LEFT_OUT.has(part)),
  );
  return changes?.length === 0 ? resolveCommit(folder, 'HEAD') : undefined;
}

export function originOf(folder: string, source: string, commit: string | undefined): Origin {
  const committedAt = commit && askGit(folder, ['show', '--no-patch', '--format=%cI', commit]);
  return { source, commit, committedAt };
}

/** A copy of a source in the cache: at a commit, or else as it is today. None of its code is run. */
export async function fetchSource(
  source: string,
  commit: string | undefined,
  job: Job,
  checkout?: string,
): Promise<Fetched> {
  if (source.startsWith('npm:') && !checkout) {
    const name = source.slice('npm:'.length);
    if (!/^[@a-z0-9]/i.test(name) || /(?:^|\/)\./.test(name)) throw new CannotRunError(`${source} is no npm package.`);
    return { folder: join(await installPackage(name, await resolveVersion(name, 'latest', job), job), name) };
  }
  const url = checkout ?? (source.startsWith('https://') ? source : `https://github.com/${source}`);
  const git = async (cwd: string, ...args: string[]) => {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1' };
    const options = { cwd, env, seconds: GIT_SECONDS, signal: job.signal };
    const finished = await runProcess(['git', ...GIT_SETTINGS], args, options);
    job.signal.throwIfAborted();
    if (finished.how === 'exited' && finished.code === 0) return finished.stdout;
    throw new CannotRunError(
      `${source} could not be fetched${commit ? ` at ${commit}` : ''}: ${exitReason(finished)}\nCheck that it is a git repository which you can reach${commit ? ', and that it has this commit' : ''}.`,
    );
  };

  const place = join('skills', `${slugOf(source)}-${shortHash(source.toLowerCase())}`);
  const wanted =
    commit ?? (await newestCommit(join(cacheFolder(), place), () => git(tmpdir(), 'ls-remote', url, 'HEAD'), job));
  const parent = await cached(join(place, wanted), async (unfinished) => {
    job.progress(`${checkout ? 'Checking out' : 'Fetching'} ${source} at ${wanted.slice(0, 7)}.`);
    // A skill at a repository's root takes its folder's name from the repository.
    const folder = join(unfinished, folderNameOf(source));
    mkdirSync(folder);
    await git(folder, 'init', '--quiet');
    // Only a whole commit id can be asked for, and not every server allows even that.
    await git(folder, 'fetch', '--quiet', '--depth=1', url, wanted).catch(() =>
      git(folder, 'fetch', '--quiet', '--tags', url, '+refs/heads/*:refs/remotes/origin/*'),
    );
    await git(folder, 'checkout', '--quiet', '--detach', `${wanted}^{commit}`);
  });
  const folder = join(parent, folderNameOf(source));
  return { folder, commit: resolveCommit(folder, 'HEAD') };
}

const folderNameOf = (source: string) =>
  slugOf(
    source
      .replace(/(?:\.git)?\/?$/, '')
      .split('/')
      .at(-1) ?? '',
  );

/** Without a network, the commit that was the newest last time, so that fetching can be a step of its own. */
async function newestCommit(folder: string, listRemote: () => Promise<string>, job: Job): Promise<string> {
  const note = join(folder, 'newest');
  try {
    const commit = /^[0-9a-f]{40,64}/.exec(await listRemote())?.[0];
    if (!commit) throw new CannotRunError('The repository has no commit yet.');
    replaceFile(note, commit);
    return commit;
  } catch (error) {
    if (job.signal.aborted || !existsSync(note)) throw error;
    const commit = readFileSync(note, 'utf8');
    job.progress(
      `The source could not be reached, so the copy of commit ${commit.slice(0, 7)} from last time is used.`,
    );
    return commit;
  }
}
