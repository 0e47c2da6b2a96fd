import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import semver from 'semver';
import type { Client } from '../clients/client.js';
import { CLIENTS } from '../clients/index.js';
import { excerpt, withoutTerminalCodes } from '../clients/transcript/excerpt.js';
import { exitReason } from '../exec/exit-reason.js';
import type { Job } from '../exec/job.js';
import { installPackage, programIn } from '../exec/npm.js';
import { type Finished, type Program, runProcess } from '../exec/process.js';
import type { Workspace } from '../exec/workspace.js';
import { CannotRunError } from '../format/errors.js';
import type { Report } from '../format/types.js';
import { toSlashes } from '../registry/files.js';
import { listContents } from '../skill/files.js';
import { digestFolder } from '../skill/index.js';
import { diagnosis, type Subject } from './subject.js';

const INSTALLER_SECONDS = 300;
const SKILL_FOLDERS = [...new Set(CLIENTS.flatMap((client) => client.folders))];

export type Discovery = NonNullable<Report['discovery']>;
export type Install = NonNullable<Report['install']>;

/** The newer release crashes on a Node that lacks `fs.glob`. */
export function installerVersionFor(node: string): string {
  return semver.gte(node, '22.20.0') ? '1.7.4' : '1.5.22';
}

/** The real `skills` command. It exits with 0 and says "Done!" after many failures, so only the disk is believed. */
export class Installer {
  private readonly lists = new Map<string, Promise<Finished>>();

  private constructor(
    readonly name: string,
    private readonly program: Program,
    private readonly signal: AbortSignal,
  ) {}

  static async fetch(job: Job): Promise<Installer> {
    const version = installerVersionFor(process.versions.node);
    const modules = await installPackage('skills', version, job);
    return new Installer(`skills@${version}`, programIn(modules, 'skills', 'skills'), job.signal);
  }

  /** Layer 1. */
  async discover(subject: Subject, workspace: Workspace): Promise<Discovery> {
    const { within, folder, name } = subject;
    const list = this.lists.get(within) ?? this.add(within, ['--list'], workspace.newProject(), workspace);
    this.lists.set(within, list);
    const finished = await list;
    const output = withoutTerminalCodes(`${finished.stdout}\n${finished.stderr}`);
    if (!/Found \d+ skill|No (?:valid )?skills found/.test(output))
      throw new CannotRunError(
        `The installer ${this.name} did not run, so nothing was observed. ${exitReason(finished)}`,
      );

    const command = `skills add <${resolve(within) === folder ? "the skill's folder" : 'a folder of skills'}> --list`;
    const lines = output.split(/\r?\n/).map((line) => line.trimEnd());
    const listed = lines.map((line) => /^[│|] {4}(\S.*)$/.exec(line)?.[1]?.normalize('NFC'));
    if (listed.includes(name)) return { status: 'found', command };
    const skipped = lines.find((line) => line.includes('Skipped') && line.includes(join(folder, 'SKILL.md')));
    const said = skipped?.slice(skipped.indexOf('Skipped')).replace(join(folder, 'SKILL.md'), 'SKILL.md');
    const error = said ? excerpt(said).replace(/[.:]?$/, '.') : 'The installer did not list it, and gave no reason.';
    return { status: 'not-found', command, error: error + diagnosis(subject, 'skills') };
  }

  /** Layer 2. A skill that the installer does not find is copied by hand, as its users would have to. */
  async install(
    subject: Subject,
    found: boolean,
    client: Client,
    project: string,
    workspace: Workspace,
  ): Promise<Install> {
    if (!found) {
      copyByHand(subject, join(project, client.folders[0], basename(subject.folder)));
      const extraSetup = ['Copied the folder by hand, because the installer did not find the skill.'];
      return { ...inspect(subject, client, project), method: 'manual', extraSetup };
    }
    // A name such as "-g" or "*" would be read as something else.
    const [source, name] = /^[-*]/.test(subject.name) ? [subject.folder, '*'] : [subject.within, subject.name];
    await this.add(source, ['-s', name, '-a', client.name, '-y'], project, workspace);
    return { ...inspect(subject, client, project), method: 'installer' };
  }

  private async add(source: string, args: string[], cwd: string, { env }: Workspace): Promise<Finished> {
    const options = { cwd, env, seconds: INSTALLER_SECONDS, signal: this.signal };
    const finished = await runProcess(this.program, ['add', resolve(source), ...args], options);
    this.signal.throwIfAborted();
    if (finished.how === 'exited' && finished.code !== null) return finished;
    throw new CannotRunError(`The installer ${this.name} did not finish. ${exitReason(finished)}`);
  }
}

function copyByHand({ folder }: Subject, target: string): void {
  for (const { path, location } of listContents(folder).files) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    copyFileSync(location, join(target, path));
  }
}

/** The project was empty, so whatever is in a skills folder now is this skill, under whichever name it was given. */
function inspect({ identity }: Subject, client: Client, project: string): Install {
  const inside = (folder: string) =>
    existsSync(join(project, folder))
      ? readdirSync(join(project, folder)).map((name) => join(project, folder, name))
      : [];
  const hasFiles = (path: string) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() && readdirSync(path).length > 0;
  const placed = client.folders.flatMap(inside).find(hasFiles);
  const installed = placed ?? SKILL_FOLDERS.flatMap(inside).find(hasFiles);
  if (!installed) return { status: 'missing', scope: 'project' };
  const digest = digestFolder(installed);
  const compared = digest === identity.digest ? 'identical' : 'differs';
  return {
    status: placed ? compared : 'misplaced',
    symlink: realpathSync(installed) !== installed,
    scope: 'project',
    path: toSlashes(relative(project, installed)),
    digest,
  };
}
