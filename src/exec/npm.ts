import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { CannotRunError } from '../format/errors.js';
import { exitReason } from './exit-reason.js';
import type { Job } from './job.js';
import { type Program, runProcess } from './process.js';
import { cached } from './user-folders.js';
import { writeFilesIn } from './workspace.js';

const NPM_SECONDS = 1200;
const SCRIPT = /\.[cm]?js$/;

/** npm gets the person's environment, for their registry and proxy. It runs none of a package's code. */
async function npm(cwd: string, args: string[], goal: string, { signal }: Job): Promise<string> {
  const finished = await runProcess(['npm'], args, { cwd, env: process.env, seconds: NPM_SECONDS, signal });
  signal.throwIfAborted();
  if (finished.how === 'exited' && finished.code === 0) return finished.stdout;
  throw new CannotRunError(
    `npm could not ${goal}: ${exitReason(finished)}\nCheck the version, and that npm is installed and can reach its registry.`,
  );
}

/** The exact version that a tag such as `latest` stands for today. */
export async function resolveVersion(name: string, versionOrTag: string, job: Job): Promise<string> {
  const goal = `find ${name}@${versionOrTag}`;
  const version =
    semver.valid(versionOrTag) ??
    semver.valid((await npm(tmpdir(), ['view', `${name}@${versionOrTag}`, 'version'], goal, job)).trim());
  if (!version) throw new CannotRunError(`npm could not ${goal}. Give an exact version, or \`latest\`.`);
  return version;
}

/** Installs one exact version into the cache, once, and gives its `node_modules`. */
export async function installPackage(name: string, version: string, job: Job): Promise<string> {
  const folder = await cached(join('npm', name, version), async (unfinished) => {
    job.progress(`Fetching ${name}@${version} from npm. It is kept for the next time.`);
    writeFilesIn(unfinished, { 'package.json': JSON.stringify({ private: true, dependencies: { [name]: version } }) });
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--include=optional', '--engine-strict=false'];
    await npm(unfinished, ['install', `--prefix=${unfinished}`, ...flags], `install ${name}@${version}`, job);
  });
  return join(folder, 'node_modules');
}

/** A package's command: the first of `binaries` that exists, or else its `bin`. */
export function programIn(modules: string, name: string, command: string, binaries: string[] = []): Program {
  const extension = process.platform === 'win32' ? '.exe' : '';
  const binary = binaries.map((path) => join(modules, path + extension)).find((path) => existsSync(path));
  if (binary) return [binary];
  const { bin } = JSON.parse(readFileSync(join(modules, name, 'package.json'), 'utf8'));
  const path = typeof bin === 'string' ? bin : bin?.[command];
  if (typeof path !== 'string')
    throw new CannotRunError(`This version of ${name} has no \`${command}\` command. Choose another.`);
  const file = join(modules, name, path);
  return SCRIPT.test(file) ? [process.execPath, file] : [file];
}

/** The versions of Node that a package asks for, if this file is one of its scripts or a link to one. */
export function nodeNeededBy(file: string, name: string): string | undefined {
  const [script, folder] = [existsSync(file) ? realpathSync(file) : '', join('node_modules', name)];
  const at = script.lastIndexOf(folder);
  const manifest = join(script.slice(0, at), folder, 'package.json');
  if (at === -1 || !SCRIPT.test(script) || !existsSync(manifest)) return undefined;
  const range = JSON.parse(readFileSync(manifest, 'utf8')).engines?.node;
  return typeof range === 'string' && semver.validRange(range) ? range : undefined;
}
