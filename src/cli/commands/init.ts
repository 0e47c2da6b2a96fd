import { acceptsSkill } from '../../format/config.js';
import { CannotRunError } from '../../format/errors.js';
import { CONFIG_FILE } from '../../format/layout.js';
import type { Config, SkillIdentity } from '../../format/types.js';
import { Facts } from '../../importers/facts.js';
import { plural } from '../../messages/en/words.js';
import { loadConfig } from '../../registry/load.js';
import { repositoryOf } from '../../registry/remote.js';
import { actionSource, COPY_FOLDER } from '../../scaffold/action-source.js';
import { isInActionCopy, planScaffold, type ScaffoldFile, writeScaffold } from '../../scaffold/init.js';
import { installedIn } from '../../scaffold/installed.js';
import { REQUIRED_CHECK } from '../../scaffold/workflows.js';
import { findSkills, readSkill } from '../../skill/index.js';
import { command, type RootOption } from '../command.js';
import { confirm } from '../confirm.js';
import { print, printable, tell } from '../output.js';

interface Options extends RootOption {
  action?: string;
  ownSkills?: boolean;
  source?: string;
  weekly?: boolean;
  force?: boolean;
}

const SETTINGS = `
Commit these files. Then, in the repository's settings on GitHub:
  1. General: allow squash merges only, so that a leak in an early commit never reaches the default branch.
  2. Rules: make "${REQUIRED_CHECK}" a required check on the default branch.
  3. Actions > General: turn on "Allow GitHub Actions to create and approve pull requests".
  4. Pages: set the source to "GitHub Actions".
  5. Name a code owner for /.github/ and ${CONFIG_FILE} in CODEOWNERS, and require their review.`;

export default command('init', 'make a repository a registry: folders, configuration, issue forms and workflows', [
  'skill-compat init',
  'skill-compat init --own-skills --weekly --action example-org/skill-compat@v0.1.0',
])
  .option(
    '--action <owner/repo@ref>',
    'where the workflows get the Action; default: this release, or a copy of this build',
  )
  .option('--own-skills', 'accept only the skills in this repository')
  .option('--source <source>', "where this repository's skills are published; default: its git remote")
  .option('--weekly', "add the workflow that probes the configured skills in each client's newest release")
  .option('--force', 'replace forms, workflows and a copy of the Action that differ; the configuration is kept')
  .action(async (options: Options) => {
    const { root } = options;
    const installed = installedIn(root);
    const action = actionSource(options.action, installed.action);
    const config = await loadConfig(root);
    const offered = config.skills && !options.ownSkills ? [] : ((await offerOwnSkills(options, config)) ?? []);
    const unlisted = offered.filter((skill) => !config.skills || !acceptsSkill(config, skill));
    const skills = unlisted.length > 0 ? unlisted : undefined;
    const weekly = installed.weekly || (await offerWeekly(options, (skills ?? config.skills) !== undefined));
    const files = planScaffold({ root, config, action, skills, weekly });

    const differing = namesOf(files.filter((file) => file.state === 'differs'));
    const overwrite =
      options.force ?? (differing.length > 0 && (await confirm(`Replace ${differing.join(', ')}?`, false)));
    const written = namesOf(writeScaffold(files, overwrite));
    for (const name of written) print(printable(`Wrote ${name}`));
    for (const name of overwrite ? [] : differing)
      print(printable(`Kept ${name}, which differs. Add --force to replace it.`));
    if (written.length === 0) print('Nothing was written.');
    if (files.some(isInActionCopy))
      tell(`The workflows run the copy of the Action in ${COPY_FOLDER}. Give --action to use a published one.`);
    else if (!/@[0-9a-f]{40}$/.test(action.uses))
      tell(`A tag can be moved. To pin the Action, give --action ${action.uses.replace(/@.*/, '@<commit>')}.`);
    print(SETTINGS);
  });

const namesOf = (files: readonly ScaffoldFile[]) => [
  ...new Set(files.map((file) => (isInActionCopy(file) ? `${COPY_FOLDER}/` : file.path))),
];

async function offerOwnSkills(
  { root, ownSkills, source: given }: Options,
  config: Config,
): Promise<SkillIdentity[] | undefined> {
  const names = [...new Set(findSkills(root).map((folder) => readSkill(folder).name))].sort();
  const source = new Facts({ source: given }).optional('source') ?? repositoryOf(root, config);
  if (ownSkills && names.length === 0)
    throw new CannotRunError('This repository has no folder with a SKILL.md. Leave out --own-skills.');
  if (ownSkills && !source)
    throw new CannotRunError(
      'The repository has no remote on GitHub. Say where its skills are published with --source OWNER/REPO.',
    );
  if (names.length === 0) return undefined;

  const found = `This repository has ${plural(names.length, 'skill')}.`;
  if (source && (ownSkills || (await confirm(`${found} Accept reports on those only?`, true))))
    return names.map((name) => ({ source, name }));
  tell(
    `${found} To limit the registry to them, run: skill-compat init --own-skills${source ? '' : ' --source OWNER/REPO'}`,
  );
  return undefined;
}

async function offerWeekly({ weekly }: Options, hasSkills: boolean): Promise<boolean> {
  if (weekly && !hasSkills) tell(`The weekly workflow has nothing to probe until ${CONFIG_FILE} lists \`skills\`.`);
  if (weekly || (hasSkills && (await confirm("Probe the skills each week in each client's newest release?", true))))
    return true;
  tell("To probe the configured skills each week in each client's newest release, run: skill-compat init --weekly");
  return false;
}
