import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { clientNamed } from '../clients/index.js';
import { wantedClients } from '../format/config.js';
import { decode } from '../format/encoding.js';
import { isKnownClient } from '../format/known-clients.js';
import { CONFIG_FILE, FOLDERS } from '../format/layout.js';
import type { Config, SkillIdentity } from '../format/types.js';
import { issueFormFiles } from '../forms/index.js';
import { type Language, MESSAGES } from '../messages/languages.js';
import { askGit, prefixOf } from '../registry/git.js';
import { createFile, replaceFile } from '../registry/write.js';
import { type ActionSource, COPY_FOLDER } from './action-source.js';
import { configurationText } from './configuration.js';
import { FORMS_FOLDER, topOf } from './installed.js';
import { workflowFiles } from './workflows/index.js';

export interface ScaffoldOptions {
  root: string;
  config: Config;
  action: ActionSource;
  /** Limits the registry to these, and to any that it accepts already. */
  skills: readonly SkillIdentity[];
  /** Whether the repository holds skills of its own. */
  hasSkills: boolean;
  weekly: boolean;
  runs: boolean;
  /** Of the issue forms. */
  language: Language;
}

export interface ScaffoldFile {
  /** Relative to the top of the repository. */
  path: string;
  location: string;
  content: string;
  /** `amended`: the person asked for this change to a file of theirs. `differs`: they have not. */
  state: 'new' | 'same' | 'amended' | 'differs';
}

/** Everything that `init` would write, and how each file stands to what is there. It changes nothing. */
export function planScaffold(options: ScaffoldOptions): ScaffoldFile[] {
  const { root, config, action, skills, hasSkills, weekly, runs, language } = options;
  const top = topOf(root);
  const folder = prefixOf(root)?.replace(/\/$/, '') || '.';
  const describe = ([path, content]: [string, string]): ScaffoldFile => {
    const location = join(top, path);
    return { path, location, content, state: stateOf(location, content) };
  };

  const emptyFolders = Object.values(FOLDERS).filter(
    (name) => !existsSync(join(root, name)) || readdirSync(join(root, name)).length === 0,
  );
  const folders = emptyFolders.map((name) => describe([posix.join(folder, name, '.gitkeep'), '']));
  const translations = Object.values(MESSAGES).map((messages) => issueFormFiles(messages));
  const forms = Object.entries(issueFormFiles(MESSAGES[language])).map(([name, text]): ScaffoldFile => {
    const form = describe([`${FORMS_FOLDER}/${name}`, text]);
    // The same form in another language holds no edit that could be lost.
    const isUnedited = translations.some((each) => stateOf(form.location, each[name] as string) === 'same');
    return form.state === 'differs' && isUnedited ? { ...form, state: 'amended' } : form;
  });
  const files = Object.entries({
    ...workflowFiles({
      action: action.uses,
      defaultBranch: defaultBranchOf(root),
      root: folder,
      hasSkills,
      weekly: weekly ? wantedClients(config).filter(isKnownClient) : undefined,
      runs: runs ? wantedClients(config).filter((name) => clientNamed(name)?.driver) : undefined,
    }),
    ...action.files,
  }).map(describe);

  const existing = existsSync(join(root, CONFIG_FILE)) ? decode(readFileSync(join(root, CONFIG_FILE))).text : undefined;
  const configuration = describe([posix.join(folder, CONFIG_FILE), configurationText(existing, skills)]);
  if (existing !== undefined) configuration.state = skills.length > 0 ? 'amended' : 'same';
  return [configuration, ...folders, ...forms, ...files];
}

function stateOf(location: string, content: string): ScaffoldFile['state'] {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return 'new';
  // git may have checked the file out with CRLF.
  const withLf = (text: string) => text.replaceAll('\r\n', '\n');
  return stats.isFile() && withLf(readFileSync(location, 'utf8')) === withLf(content) ? 'same' : 'differs';
}

function defaultBranchOf(root: string): string {
  const remote = askGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])?.replace(/^origin\//, '');
  const usual = ['main', 'master'].find((name) => askGit(root, ['show-ref', '--verify', `refs/heads/${name}`]));
  return remote ?? usual ?? askGit(root, ['symbolic-ref', '--short', 'HEAD']) ?? 'main';
}

const isInActionCopy = (file: ScaffoldFile): boolean => file.path.startsWith(`${COPY_FOLDER}/`);

export const namesOf = (files: readonly ScaffoldFile[]): string[] => [
  ...new Set(files.map((file) => (isInActionCopy(file) ? `${COPY_FOLDER}/` : file.path))),
];

/** Writes the plan, and gives the files that it wrote. One that differs is only replaced with `overwrite`. */
export function writeScaffold(files: readonly ScaffoldFile[], overwrite: boolean): ScaffoldFile[] {
  // The Action's copy is one program, so it is replaced whole or not at all.
  const copyIsKept = !overwrite && files.some((file) => isInActionCopy(file) && file.state === 'differs');
  const written = files.filter(
    (file) => file.state !== 'same' && (overwrite || file.state !== 'differs') && !(copyIsKept && isInActionCopy(file)),
  );
  for (const { location, content, state } of written) (state === 'new' ? createFile : replaceFile)(location, content);
  const copy = written.find(isInActionCopy);
  // The first release's copy had these too.
  if (copy)
    for (const name of ['dist', 'package.json', '.gitignore'])
      rmSync(join(dirname(copy.location), name), { recursive: true, force: true });
  return written;
}
