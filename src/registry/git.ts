import { spawnSync } from 'node:child_process';
import { findProgram } from '../exec/find-program.js';
import { CannotRunError, errorCode } from '../format/errors.js';

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
}

let program: string | undefined;

function spawnGit(folder: string, args: readonly string[], { input, env }: GitOptions) {
  program ??= findProgram('git');
  if (!program) return undefined;
  const result = spawnSync(
    program,
    ['--literal-pathspecs', '-c', 'log.showSignature=false', '-c', 'diff.relative=false', ...args],
    {
      cwd: folder,
      input,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0', ...env },
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  if (errorCode(result.error) === 'ENOENT') return undefined;
  if (result.error && errorCode(result.error) !== 'EPIPE') throw result.error;
  return result;
}

export function gitBytes(folder: string, args: readonly string[], options: GitOptions = {}): Buffer {
  const result = spawnGit(folder, args, options);
  if (!result) throw new CannotRunError('git was not found. Install it, and put it on the PATH.');
  if (result.status !== 0) throw new CannotRunError(`git ${args[0]} failed: ${result.stderr.toString().trim()}`);
  return result.stdout;
}

export function git(folder: string, args: readonly string[], options?: GitOptions): string {
  return gitBytes(folder, args, options).toString();
}

/** The trimmed answer, or nothing if git is missing or says no. */
export function askGit(folder: string, args: readonly string[]): string | undefined {
  const result = spawnGit(folder, args, {});
  return result?.status === 0 ? result.stdout.toString().trim() : undefined;
}

export function resolveCommit(folder: string, ref: string): string | undefined {
  return askGit(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

/** The fields of `-z` output, in which no file name is quoted. */
export function fieldsOf(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

/** A folder's path from the top of its repository: empty, or ending in `/`. Nothing outside a repository. */
export function prefixOf(folder: string): string | undefined {
  return askGit(folder, ['rev-parse', '--show-prefix']);
}
