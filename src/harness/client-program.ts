import semver from 'semver';
import type { Client, DrivenClient, Launch } from '../clients/client.js';
import { CLIENTS, clientNamed } from '../clients/index.js';
import { exitReason } from '../exec/exit-reason.js';
import { findProgram } from '../exec/find-program.js';
import type { Job } from '../exec/job.js';
import { installPackage, nodeNeededBy, programIn, resolveVersion } from '../exec/npm.js';
import { type Finished, type ProcessOptions, type Program, runProcess } from '../exec/process.js';
import { type Workspace, writeFilesIn } from '../exec/workspace.js';
import { CannotRunError } from '../format/errors.js';
import { clientLabel, nearestClient, normaliseClientName } from '../format/known-clients.js';
import { quote } from '../format/problem.js';

const VERSION_SECONDS = 120;

/** A client as the person named it. With a version or a tag it comes from npm, and otherwise from the PATH. */
export interface WantedClient {
  client: Client;
  version?: string | undefined;
}

export interface ClientProgram extends DrivenClient {
  program: Program;
  /** Known beforehand only for one from npm. */
  version?: string;
}

/** Reads `NAME` or `NAME@VERSION`. */
export function wantedClient(typed: string): WantedClient {
  const [name = '', version, surplus] = typed.trim().split('@');
  const client = clientNamed(normaliseClientName(name) ?? '');
  if (!client) {
    const near = nearestClient(name);
    const remedy = near ? `Did you mean ${near}?` : `Choose from ${CLIENTS.map((each) => each.name).join(', ')}.`;
    throw new CannotRunError(`--client is ${quote(typed)}, which is no client that can be started. ${remedy}`);
  }
  if (version === undefined) return { client };
  if (surplus !== undefined || !/^(?:v?\d+\.\d+\.\d+[\w.+-]*|[a-z][a-z-]*)$/.test(version))
    throw new CannotRunError(`--client is ${quote(typed)}. After the @, give an exact version or \`latest\`.`);
  if (client.driver) return { client, version };
  // A schedule asks for the latest of every client.
  if (version === 'latest') return { client };
  throw new CannotRunError(`${clientLabel(client.name)} is not on npm and is never started. Leave out the version.`);
}

/** Finds or fetches a client without starting it. */
export async function locateClient(client: DrivenClient, wanted: string | undefined, job: Job): Promise<ClientProgram> {
  const { command, npm } = client.driver;
  if (wanted === undefined) {
    const file = findProgram(command);
    if (file) return onThisNode({ ...client, program: [file] });
    throw new CannotRunError(
      `${clientLabel(client.name)} was not found: there is no \`${command}\` on the PATH. Install it, or have it fetched from npm with --client ${client.name}@latest.`,
    );
  }
  const version = await resolveVersion(npm.name, wanted, job);
  const modules = await installPackage(npm.name, version, job);
  const binaries = npm.binaries?.(process.platform, process.arch);
  return onThisNode({ ...client, version, program: programIn(modules, npm.name, command, binaries) });
}

/** On a Node that is too old, a client ends with a syntax error that names neither the cause nor the remedy. */
function onThisNode(client: ClientProgram): ClientProgram {
  const needed = nodeNeededBy(client.program.at(-1) ?? '', client.driver.npm.name);
  if (!needed || semver.satisfies(process.versions.node, needed)) return client;
  throw new CannotRunError(
    `${client.label} needs Node ${needed}, and this is Node ${process.versions.node}. Run skill-compat on a newer Node.`,
  );
}

/** The version that the client itself gives, or why it gave none. */
export async function askVersion(
  { program, driver }: ClientProgram,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<{ version: string } | { failure: string }> {
  const options = { cwd: workspace.home, env: { ...workspace.env, ...driver.quiet }, seconds: VERSION_SECONDS, signal };
  const finished = await runProcess(program, ['--version'], options);
  signal.throwIfAborted();
  const version = /\b\d+\.\d+\.\d+(?:-[\w.-]*\w)?/.exec(finished.stdout.slice(0, 2000))?.[0];
  if (version && finished.code === 0) return { version };
  return {
    failure: workspace.withoutPaths(`\`${driver.command} --version\` gave no version. ${exitReason(finished)}`),
  };
}

export function startClient(
  { program, driver }: ClientProgram,
  launch: Launch,
  workspace: Workspace,
  { execute = runProcess, ...options }: ProcessOptions & { execute?: typeof runProcess },
): Promise<Finished> {
  writeFilesIn(workspace.home, launch.homeFiles);
  writeFilesIn(options.cwd, launch.projectFiles);
  const env = { ...workspace.env, ...options.env, ...driver.quiet, ...launch.env };
  if (!launch.taskFlag) return execute(program, launch.args, { ...options, env });
  return execute(program, [...launch.args, `${launch.taskFlag}=${options.input}`], { ...options, env, input: '' });
}
