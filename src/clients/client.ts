import type { Mark } from '../format/foreign/transcripts.js';
import type { Permissions } from '../format/types.js';
import type { ListedSkill } from './listing.js';
import type { Loading } from './loading.js';
import type { TranscriptFormat } from './transcript/session.js';

export type Allowed = Required<Permissions>;

export const PERMISSIONS = ['write', 'network', 'commands'] as const;

export const NOTHING_ALLOWED: Allowed = { write: false, network: false, commands: false };

export interface LaunchRequest {
  allow: Allowed;
  model?: string | undefined;
  /** The throw-away home. Nothing when the person's own home and login are used. */
  home?: string | undefined;
  key?: string | undefined;
  /** A model service other than the vendor's, written as the client's `endpointVariable` would hold it. */
  endpoint?: string | undefined;
}

/** One headless start. The task goes to stdin, where no shell and no option parser can change it. */
export interface Launch {
  args: string[];
  env: Record<string, string | undefined>;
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

/** How to fetch, start and understand a client that has a headless mode. */
export interface Driver {
  command: string;
  npm: {
    name: string;
    /** The version that the checks start, and of which all in this definition was seen. */
    testedVersion: string;
    /** Where the program is under `node_modules`, for a package whose `bin` needs an install script to work. */
    binaries?(platform: string, arch: string): string[];
  };
  /** Turns off telemetry and updates, on every start. */
  quiet: Record<string, string>;
  /** Where a key is looked for, the usual variable first. */
  keyVariables(hasEndpoint: boolean): string[];
  endpointVariable: string;
  /** What the client expects after the host in an endpoint. */
  endpointPath: string;
  /** The variables that move the folders which hold the person's own login and skills. */
  homeVariables: string[];
  /** Where it reads a person's own skills. */
  personalFolders(home: string, env: Record<string, string | undefined>): string[];
  /** The model to name in a probe, for a client that would otherwise ask a service which one to use. */
  probeModel?: string;
  launch(request: LaunchRequest): Launch;
  /** Why the client cannot be held to these permissions with this skill, if it cannot. */
  cannotEnforce(allow: Allowed, skill: SkillFiles): string | undefined;
  /** The skills that one text of a request offers to the model. */
  listed(text: string): ListedSkill[];
  loading: Loading;
  /** Programs that must be on the PATH for it to work offline. */
  needs?: string[];
  stream: TranscriptFormat;
}

export interface Client {
  /** Also the installer's name for it. */
  name: string;
  label: string;
  /** Other names that can only mean this client. */
  spellings?: string[];
  /** Names that may also mean a sibling product, so they are only suggested. */
  nicknames?: string[];
  /** Where it reads a project's skills. The installer uses the first. */
  folders: [string, ...string[]];
  driver?: Driver;
  /** Its saved sessions. If they show too little to be read, the command whose output to import in their place. */
  history?: TranscriptFormat | { marks: Mark[]; instead: string };
}

export type DrivenClient = Client & { driver: Driver };

/** For a client that can leave tools out, but has no sandbox around the commands that it runs. */
export function unconfinedCommands({ commands, write, network }: Allowed): string | undefined {
  return commands && !(write && network)
    ? 'its commands run in no sandbox, so any command could write files and use the network'
    : undefined;
}

/** The tools that go with some permissions, out of a client's names for them. */
export function toolsFor(allow: Allowed, tools: Record<'always' | keyof Allowed, string[]>): string[] {
  const granted = PERMISSIONS.filter((permission) => allow[permission]);
  return [...tools.always, ...granted.flatMap((permission) => tools[permission])];
}

export const flagWith = (flag: string, value: string | undefined): string[] => (value ? [`${flag}=${value}`] : []);
