import { listsSkill } from '../format/config.js';
import { CannotRunError } from '../format/errors.js';
import { CONFIG_FILE } from '../format/layout.js';
import type { Config, SkillIdentity } from '../format/types.js';
import { Facts } from '../importers/facts.js';
import { plural } from '../messages/en/words.js';
import type { Language } from '../messages/languages.js';
import { loadConfig } from '../registry/load.js';
import { repositoryOf } from '../registry/remote.js';
import { actionSource } from '../scaffold/action-source.js';
import { namesOf, planScaffold, writeScaffold } from '../scaffold/init.js';
import { formLanguageIn, installedIn, topOf } from '../scaffold/installed.js';
import { findSkills, readSkill } from '../skill/index.js';
import type { Effects } from './effects.js';
import { confirm } from './questions.js';

export interface InitOptions {
  root: string;
  /** `owner/repo@ref`. Default: the one that was given before, or else this release, or else a copy of this build. */
  action?: string;
  /** Accept only the skills in this repository, which are published at `source`. */
  ownSkills?: boolean;
  source?: string;
  weekly?: boolean;
  /** Add the workflow that runs the queue with the repository's keys. */
  runs?: boolean;
  /** Of the issue forms. Default: the one that they have, or else English. */
  language?: Language;
  /** Replace the files that differ, apart from the configuration. */
  force?: boolean;
}

export interface Initialised {
  /** Paths from the top of the repository. The Action's copy counts as one. */
  written: string[];
  /** Those that differ, and were left as they are. */
  kept: string[];
  /** Where the workflows get the Action. */
  uses: string;
  /** Whether there is a workflow that needs keys. */
  runs: boolean;
}

/** Makes a repository a registry. Running it again undoes nothing that it was told before. */
export async function init(options: InitOptions, effects: Effects = {}): Promise<Initialised> {
  const { root } = options;
  const installed = installedIn(root);
  const action = actionSource(options.action, installed.action);
  const config = await loadConfig(root);
  const offered = config.skills && !options.ownSkills ? [] : await offerOwnSkills(options, config, effects);
  const skills = offered.filter((skill) => !listsSkill(config, skill));
  const weekly = installed.weekly || (await offerWeekly(options, Boolean(config.skills ?? skills[0]), effects));
  const hasSkills = findSkills(topOf(root)).length > 0;
  const runs = installed.runs || (await offerRuns(options, effects));
  const language = options.language ?? formLanguageIn(root);
  const files = planScaffold({ root, config, action, skills, hasSkills, weekly, runs, language });

  const differing = namesOf(files.filter((file) => file.state === 'differs'));
  const question = `Replace ${differing.join(', ')}?`;
  const replace = options.force ?? (differing.length > 0 && (await confirm(effects.person, 'force', question, 'no')));
  return { written: namesOf(writeScaffold(files, replace)), kept: replace ? [] : differing, uses: action.uses, runs };
}

async function offerOwnSkills(options: InitOptions, config: Config, effects: Effects): Promise<SkillIdentity[]> {
  const { root, ownSkills } = options;
  const names = [...new Set(findSkills(root).map((folder) => readSkill(folder).name))].sort();
  const source = new Facts({ source: options.source }).optional('source') ?? repositoryOf(root, config);
  if (ownSkills && names.length === 0)
    throw new CannotRunError('This repository has no folder with a SKILL.md. Leave out --own-skills.');
  if (ownSkills && !source)
    throw new CannotRunError('There is no remote on GitHub. Say where the skills are published: --source OWNER/REPO.');
  if (names.length === 0) return [];

  const found = `This repository has ${plural(names.length, 'skill')}.`;
  const question = `${found} Accept reports on those only?`;
  if (source && (ownSkills || (await confirm(effects.person, 'own-skills', question, 'yes'))))
    return names.map((name) => ({ source, name }));
  const flags = source ? '--own-skills' : '--own-skills --source OWNER/REPO';
  effects.onProgress?.(`${found} To limit the registry to them, run: skill-compat init ${flags}`);
  return [];
}

async function offerWeekly({ weekly }: InitOptions, hasSkills: boolean, effects: Effects): Promise<boolean> {
  const { person, onProgress } = effects;
  if (weekly && !hasSkills) onProgress?.(`There is nothing to probe each week until ${CONFIG_FILE} lists \`skills\`.`);
  const question = "Probe the skills each week in each client's newest release?";
  if (weekly || (hasSkills && (await confirm(person, 'weekly', question, 'yes')))) return true;
  onProgress?.(
    "To probe the configured skills each week in each client's newest release, run: skill-compat init --weekly",
  );
  return false;
}

async function offerRuns({ runs }: InitOptions, { person, onProgress }: Effects): Promise<boolean> {
  if (runs || (await confirm(person, 'runs', 'Run the planned tasks each week, with API keys that you add?', 'no')))
    return true;
  onProgress?.('To run the planned tasks each week, with API keys that you add, run: skill-compat init --runs');
  return false;
}
