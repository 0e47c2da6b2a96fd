import { existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exitReason } from './exit-reason.js';
import { findProgram } from './find-program.js';
import type { Job } from './job.js';
import { installPackage } from './npm.js';
import { type Executor, type Program, runProcess } from './process.js';
import { type SandboxRequest, sandboxMain } from './sandbox-main.js';
import { cacheFolder, stateFolder } from './user-folders.js';
import {
  inWorkspace,
  NETWORK_VARIABLES,
  removeFolder,
  variablesNamed,
  type Workspace,
  writeFilesIn,
} from './workspace.js';

export const SANDBOX_PACKAGE = { name: '@anthropic-ai/sandbox-runtime', version: '0.0.84' };

/** The programs that it needs on Linux, and their packages. */
const TOOLS = { bwrap: 'bubblewrap', socat: 'socat', rg: 'ripgrep' };

export interface Confinement extends Pick<SandboxRequest, 'network' | 'key'> {
  /** Whether the project can be written to. The throw-away home always can. */
  write: boolean;
  /** The model's service, as `host`, `host:port` or `*.host`. */
  hosts?: string[];
}

/** Keeps a program from the person's files, from other trials and, unless it is granted, from the network. */
export class Sandbox {
  private constructor(
    private readonly modules: string,
    private readonly hidden: readonly string[],
  ) {}

  /** `hidden` are folders that may lie outside the home, and must not be read either. */
  static async fetch(hidden: readonly string[], job: Job): Promise<Sandbox> {
    return new Sandbox(real(await installPackage(SANDBOX_PACKAGE.name, SANDBOX_PACKAGE.version, job)), hidden);
  }

  /** Why it cannot work on this machine at all, with the remedy. */
  static missing(): string | undefined {
    if (process.platform === 'darwin') return undefined;
    if (process.platform !== 'linux') return 'It works on Linux and macOS only. On Windows, use WSL 2.';
    const packages = Object.entries(TOOLS).flatMap(([command, name]) => (findProgram(command) ? [] : name));
    if (packages.length === 0) return undefined;
    return `It needs programs that are not installed. On Debian or Ubuntu: sudo apt-get install ${packages.join(' ')}`;
  }

  /** Starts a program in it, and has it look for a file that it must not see. Gives the reason if that fails. */
  test(program: Program, args: readonly string[], signal: AbortSignal): Promise<string | undefined> {
    return inWorkspace(async (workspace) => {
      writeFilesIn(workspace.root, { secret: '' });
      const script = 'if [ -e "$0" ]; then echo "Error: it hides nothing." >&2; exit 1; fi; exec "$@"';
      const shellArgs = ['-c', script, join(workspace.root, 'secret'), ...resolved(program), ...args];
      const options = { cwd: workspace.newProject(), env: workspace.env, seconds: 120, signal };
      const finished = await this.executor(workspace, { write: false, network: false }, program)(
        ['/bin/sh'],
        shellArgs,
        options,
      );
      signal.throwIfAborted();
      if (finished.code === 0) return undefined;
      const reason = workspace.withoutPaths(exitReason(finished));
      return /namespace|not permitted|permission denied/i.test(reason)
        ? `${reason} It needs user namespaces. Ubuntu 24.04 allows them after: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. Docker's default profile forbids them.`
        : reason;
    });
  }

  /** `also` is a program that the command will start. */
  executor(workspace: Workspace, { write, network, hosts = [], key }: Confinement, also?: Program): Executor {
    return (given, args, { cwd, env, ...options }) => {
      const program = resolved(given);
      // The library plants empty files in its working folder, so that is not the project. Its proxy's socket is there too.
      const host = real(mkdtempSync(join(SOCKETS_IN, 'skill-compat-')));
      const own = [workspace.home, workspace.temporary];
      const programs = [process.execPath, findProgram('socat'), ...program, ...(also ? resolved(also) : [])];
      // The library sends loopback past its proxy, where a model on this machine could not be reached.
      const variables = [`TMPDIR=${workspace.temporary}`, 'NO_PROXY=', 'no_proxy=', 'NODE_USE_ENV_PROXY=1'];
      const request: SandboxRequest = {
        library: pathToFileURL(join(this.modules, SANDBOX_PACKAGE.name, 'dist/index.js')).href,
        command: ['exec', 'env', ...variables, ...program, ...args].map(quoted).join(' '),
        cwd,
        env: { ...env, ...Object.fromEntries(NETWORK_VARIABLES.map((name) => [name, undefined])) },
        filesystem: {
          denyRead: [homedir(), tmpdir(), SOCKETS_IN, stateFolder(), cacheFolder(), ...this.hidden]
            .map(real)
            .filter((path) => path !== sep),
          allowRead: [cwd, host, ...own, this.modules, dirname(process.execPath), ...programs.flatMap(installationOf)],
          allowWrite: write ? [cwd, ...own] : own,
          denyWrite: SHARED_FOLDERS,
        },
        network,
        hosts,
        key,
      };
      const hostEnv = { ...variablesNamed(NETWORK_VARIABLES), PATH: env.PATH, HOME: host, TMPDIR: host };
      return runProcess([process.execPath, '--input-type=module', '--eval', `await (${sandboxMain})()`], [], {
        ...options,
        cwd: host,
        env: { ...hostEnv, SKILL_COMPAT_SANDBOX: JSON.stringify(request) },
      }).finally(() => removeFolder(host));
    };
  }
}

/** Not the temporary folder: with a long path, or a space in it, the sandbox starts but reaches no host. */
const SOCKETS_IN = '/tmp';

/** The library lets every command write here. */
const SHARED_FOLDERS = ['/tmp/claude', '/private/tmp/claude'];

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** A link in the home would be hidden, and lead nowhere. */
const real = (path: string) => (isAbsolute(path) && existsSync(path) ? realpathSync(path) : path);
const resolved = ([file, ...args]: Program): Program => [real(file), ...args.map(real)];

/** What a program that is installed in a hidden folder needs of it: its packages, or itself and its libraries. */
function installationOf(file: string | undefined): string[] {
  if (!file?.startsWith(sep)) return [];
  const packages = file.indexOf(`${sep}node_modules${sep}`);
  return packages === -1 ? [file, join(dirname(file), '../lib')] : [join(file.slice(0, packages), 'node_modules')];
}
