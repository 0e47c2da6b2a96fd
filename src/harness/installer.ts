import { basename, join, resolve } from 'node:path';
import semver from 'semver';
import type { Client } from '../clients/client.js';
import { excerpt, withoutTerminalCodes } from '../clients/transcript/excerpt.js';
import { exitReason } from '../exec/exit-reason.js';
import type { Job } from '../exec/job.js';
import { installPackage, programIn } from '../exec/npm.js';
import { type Finished, type Program, runProcess } from '../exec/process.js';
import type { Workspace } from '../exec/workspace.js';
import { CannotRunError } from '../format/errors.js';
import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { isInternal } from '../skill/hidden.js';
import { copyByHand, type Install, inspectAll, type Place, type Scope, skillFoldersOf } from './installed.js';
import { knownDrop, type Subject } from './subject.js';

const INSTALLER_SECONDS = 300;
/** It exits without waiting for its output to be read, which on a busy machine loses the end of a long list. */
const WAIT_FOR_OUTPUT = `--import=data:text/javascript,${encodeURIComponent('process.stdout._handle?.setBlocking?.(true)')}`;

export type Discovery = NonNullable<Report['discovery']>;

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
    const named = isInternal(subject) ? ['-s', name] : [];
    const key = [within, ...named].join('\0');
    const list = this.lists.get(key) ?? this.add(within, [...named, '--list'], workspace.newProject(), workspace);
    this.lists.set(key, list);
    const finished = await list;
    const output = withoutTerminalCodes(`${finished.stdout}\n${finished.stderr}`);
    if (!/Use --skill <name>|No (?:valid )?skills found/.test(output))
      throw new CannotRunError(
        `The installer ${this.name} did not give its whole list, so nothing was observed. ${exitReason(finished)}`,
      );

    const given = resolve(within) === folder ? "the skill's folder" : 'a folder of skills';
    const command = [`skills add <${given}>`, ...named, '--list'].join(' ');
    const lines = output.split(/\r?\n/).map((line) => line.trimEnd());
    const listed = lines.map((line) => /^[│|] {4}(\S.*)$/.exec(line)?.[1]?.normalize('NFC'));
    if (listed.includes(name)) return { status: 'found', command, ...(isInternal(subject) && { cause: 'internal' }) };
    const skipped = lines.find((line) => line.includes('Skipped') && line.includes(join(folder, 'SKILL.md')));
    const said = skipped?.slice(skipped.indexOf('Skipped')).replace(join(folder, 'SKILL.md'), 'SKILL.md');
    const error = said ? excerpt(said).replace(/[.:]?$/, '.') : 'The installer did not list it, and gave no reason.';
    const known = knownDrop(subject, 'skills');
    return { status: 'not-found', command, error: error + (known?.sentences ?? ''), ...known?.cause };
  }

  /** Layer 2, of a skill alone. One that the installer does not find is copied by hand, as its users would have to. */
  async install(
    subject: Subject,
    found: boolean,
    client: Client,
    project: string,
    workspace: Workspace,
    scope?: Scope,
  ): Promise<Install> {
    const place = { workspace, project, scope };
    if (found) await this.addAll([subject], client, place);
    else copyByHand(subject, join(skillFoldersOf(client, place)[0] ?? project, basename(subject.folder)));
    const [install = { status: 'missing' }] = inspectAll([subject], client, place);
    const extraSetup = ['Copied the folder by hand, because the installer did not find the skill.'];
    return found ? { ...install, method: 'installer' } : { ...install, method: 'manual', extraSetup };
  }

  /** Layer 2, of skills that the installer finds. A later one replaces an earlier one of the same name. */
  async installAll(subjects: readonly Subject[], client: Client, place: Place): Promise<Install[]> {
    await this.addAll(subjects, client, place);
    return inspectAll(subjects, client, place).map((install) => ({ ...install, method: 'installer' }));
  }

  private async addAll(subjects: readonly Subject[], client: Client, { project, workspace, scope }: Place) {
    const flags = ['-a', client.installerName ?? client.name, '-y', ...(scope === 'global' ? ['-g'] : [])];
    // A name such as "-g" or "*" would be read as something else.
    const isOdd = ({ name }: Subject) => /^[-*]/.test(name);
    for (const [source, group] of groupBy(subjects, (each) => (isOdd(each) ? each.folder : each.within))) {
      const names = group.map((each) => (isOdd(each) ? '*' : each.name));
      await this.add(source, ['-s', ...names, ...flags], project, workspace);
    }
  }

  private async add(source: string, args: string[], cwd: string, { env }: Workspace): Promise<Finished> {
    const options = {
      cwd,
      env: { ...env, NODE_OPTIONS: WAIT_FOR_OUTPUT },
      seconds: INSTALLER_SECONDS,
      signal: this.signal,
    };
    const finished = await runProcess(this.program, ['add', resolve(source), ...args], options);
    this.signal.throwIfAborted();
    if (finished.how === 'exited' && finished.code !== null) return finished;
    throw new CannotRunError(`The installer ${this.name} did not finish. ${exitReason(finished)}`);
  }
}
