import type { Mark } from '../format/foreign/transcripts.js';
import type { Permissions } from '../format/types.js';
import type { ListedSkill } from './listing.js';
import type { Loading } from './loading.js';
import type { PluginRoute } from './plugins.js';
import type { TranscriptFormat } from './transcript/session.js';

export type Allowed = Required<Permissions>;

export const PERMISSIONS = ['write', 'network', 'commands'] as const;

export const NOTHING_ALLOWED: Allowed = { write: false, network: false, commands: false };

export type Variables = Record<string, string | undefined>;

export interface LaunchRequest {
  allow: Allowed;
  model?: string | undefined;
  /** The throw-away home. Nothing when the person's own home and login are used. */
  home?: string | undefined;
  key?: string | undefined;
  /** A model service other than the vendor's, written as the client's `endpointVariable` would hold it. */
  endpoint?: string | undefined;
  /** The model gets no tool at all, as a judge should. */
  toolsOff?: boolean | undefined;
  /** The client is started inside our sandbox, which enforces the permissions in its place. */
  confined?: boolean | undefined;
  /** It also loads the skills that were installed into the throw-away home. */
  homeSkills?: boolean | undefined;
  /** It also loads the skills of the plugins that were installed there. */
  plugins?: boolean | undefined;
}

/** One headless start. The task goes to stdin, where no shell and no option parser can change it. */
export interface Launch {
  args: string[];
  /** For a client that does not read stdin: the option that takes the task. */
  taskFlag?: string;
  env: Variables;
  /** Settings to write first, by their path in the throw-away home or project. */
  homeFiles?: Record<string, string>;
  projectFiles?: Record<string, string>;
  /** How the client was set up, in words for the report. */
  settings: string[];
}

/** A skill's SKILL.md and the like, as far as a client's behaviour depends on them. */
export interface SkillFiles {
  read(path: string): string | undefined;
}

/** What the person's own login takes. */
export interface Login {
  /** The variables that lead to it, or are part of it. */
  variables: string[];
  /** Those that it reaches beside the vendor's API. */
  hosts: string[];
}

/** How to fetch, start and understand a client that has a headless mode. */
export interface Driver {
  command: string;
  npm: {
    name: string;
    /** The version that the checks start, and of which all in this definition was seen. */
    testedVersion: string;
    /** The oldest Node that the tested version runs on, if that is newer than ours. */
    node?: string;
    /** Where the program is under `node_modules`, for a package whose `bin` needs an install script to work. */
    binaries?(platform: string, arch: string): string[];
  };
  /** Programs that must be on the PATH for it to work offline. */
  needs?: string[];
  /** Turns off telemetry and updates, on every start. */
  quiet: Record<string, string>;
  /** Where a key is looked for, the usual variable first. None if it is not known whose model that is. */
  keyVariables(hasEndpoint: boolean, model?: string): string[];
  /** Where that key goes if there is no endpoint. */
  hosts(model?: string): string[];
  endpointVariable: string;
  /** What the client expects after the host in an endpoint. */
  endpointPath: string;
  /** Hosts for which it uses no proxy, and which it therefore cannot reach from inside the sandbox. */
  skipsProxyFor?: string[];
  login(env: Variables, model?: string): Login;
  /** Where it reads a person's own skills. */
  personalFolders(home: string, env: Variables): string[];
  /** The model to name in a probe, for a client that would otherwise ask a service which one to use. */
  probeModel?: string;
  launch(request: LaunchRequest): Launch;
  /** Why the client cannot enforce these permissions with this skill, if it cannot. */
  cannotEnforce(allow: Allowed, skill: SkillFiles, confined?: boolean): string | undefined;
  /** It reads files and skills through commands, so these stay on whatever the plan allows. */
  alwaysRunsCommands?: boolean;
  /** The skills that one text of a request offers to the model. */
  listed(text: string): ListedSkill[];
  loading: Loading;
  plugins?: PluginRoute;
  stream: TranscriptFormat;
  /** Where it saves sessions, for a client whose stream leaves out what only they show. A file's path has the id. */
  sessionFolder?(home: string, env: Variables): string;
  /** How that path ends, if not in the id and `.jsonl`. */
  sessionFile?(id: string): string;
}

export interface Client {
  name: string;
  label: string;
  /** Other names that can only mean this client. */
  spellings?: string[];
  /** Names that may also mean a sibling product, so they are only suggested. */
  nicknames?: string[];
  /** What the installer calls it, if not `name`. */
  installerName?: string;
  /** Where it reads a project's skills. The newest installer uses the first. */
  folders: [string, ...string[]];
  driver?: Driver;
  /** Its saved sessions. If they show too little to be read, what to do in their place. */
  history?: TranscriptFormat | { marks: Mark[]; remedy: string };
}

export type DrivenClient = Client & { driver: Driver };

/** For a client that can leave tools out, but has no sandbox around the commands that it runs. */
export function unconfinedCommands(
  { commands, write, network }: Allowed,
  _?: SkillFiles,
  confined = false,
): string | undefined {
  return commands && !(write && network) && !confined
    ? 'its commands run in no sandbox, so any command could write files and use the network'
    : undefined;
}

/** For a client whose tool for writing takes any path, too. */
export function unconfinedWriting(allow: Allowed, skill?: SkillFiles, confined = false): string | undefined {
  return allow.write && !allow.commands && !confined
    ? 'it can write anywhere on the disk, not only in the throw-away project'
    : unconfinedCommands(allow, skill, confined);
}

export const flagWith = (flag: string, value: string | undefined): string[] => (value ? [`${flag}=${value}`] : []);

export const runAgainWith = (command: string): string =>
  `Run the task again with \`${command}\`, and import what that prints.`;
