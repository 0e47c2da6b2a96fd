import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { release, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { osOf } from '../clients/transcript/system.js';

/** What programs need to start at all. None of it is personal. */
const SYSTEM_VARIABLES = ['SystemRoot', 'SystemDrive', 'WINDIR', 'ComSpec', 'PATHEXT', 'ProgramFiles', 'ProgramData'];

/** What it takes to reach a model from a company's network. */
export const NETWORK_VARIABLES = [
  ...['HTTPS_PROXY', 'HTTP_PROXY', 'ALL_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
  ...['NODE_USE_ENV_PROXY', 'NODE_USE_SYSTEM_CA', 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'SSL_CERT_DIR'],
];

export const THIS_OS = osOf(process.platform, release());

export function variablesNamed(names: readonly string[]): Record<string, string | undefined> {
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

export function writeFilesIn(folder: string, files: Record<string, string | Uint8Array> = {}): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A throw-away home and projects, and an environment that leads nowhere else. */
export class Workspace {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'skill-compat-')));
  readonly home = this.newFolder('home');
  readonly temporary = this.newFolder('tmp');
  private projects = 0;

  get env(): Record<string, string | undefined> {
    const { home, temporary } = this;
    const onWindows = { APPDATA: join(home, 'AppData/Roaming'), LOCALAPPDATA: join(home, 'AppData/Local') };
    return {
      ...variablesNamed(SYSTEM_VARIABLES),
      PATH: [process.env.PATH ?? [], dirname(process.execPath)].flat().join(delimiter),
      ...{ HOME: home, USERPROFILE: home, TMPDIR: temporary, TEMP: temporary, TMP: temporary },
      ...(process.platform === 'win32' && onWindows),
      ...{ LANG: 'C.UTF-8', NO_COLOR: '1', DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1' },
    };
  }

  /** It is a git repository, because clients look for skills and instructions in every folder up to one. */
  newProject(): string {
    const project = this.newFolder(join(String(++this.projects), 'project'));
    writeFilesIn(project, { '.git/HEAD': 'ref: refs/heads/main\n' });
    for (const folder of ['objects', 'refs']) mkdirSync(join(project, '.git', folder));
    return project;
  }

  newFolder(path: string): string {
    mkdirSync(join(this.root, path), { recursive: true });
    return join(this.root, path);
  }

  /** A program's message without the paths of this machine, so that it is the same on every run. */
  withoutPaths(text: string): string {
    return text.replaceAll(this.home, '~').replaceAll(this.root, '<temporary folder>');
  }
}

export async function inWorkspace<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
  const workspace = new Workspace();
  try {
    return await work(workspace);
  } finally {
    removeFolder(workspace.root);
  }
}

/** What cannot be removed is left to the system: no result may be lost over a temporary file. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // A read-only folder of a skill's, or a file that a virus scanner holds.
  }
}
