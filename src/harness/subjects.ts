import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Job } from '../exec/job.js';
import { CannotRunError, InputError } from '../format/errors.js';
import { CONFIG_FILE, skillKey, sourceKey } from '../format/layout.js';
import { PATTERNS } from '../format/schemas/parts.js';
import type { Config, SkillIdentity } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { repositoryOf } from '../registry/remote.js';
import { isInside } from '../skill/files.js';
import { findSkills, type Skill } from '../skill/index.js';
import { installerSource, readInOrder } from '../skill/installer-search.js';
import { commitOf, fetchSource, originOf, sourceOf } from './sources.js';
import { type Subject, subjectOf } from './subject.js';

/** One skill that cannot be probed does not stop the others. */
export interface Gathered {
  /** Each set is installed together. */
  sets: Subject[][];
  problems: Error[];
}

/** A source at a commit, and with no name every skill of it. */
export interface WantedSet {
  source: string;
  name?: string | undefined;
  commit?: string | undefined;
  /** A git folder to fetch from, in place of the source's address. */
  checkout?: string | undefined;
}

const isNamed = (skill: Skill, name: string | undefined) => name === undefined || skill.name === name.normalize('NFC');

/** A stranger's repository could hold a link to one of the person's own skills. */
const publishedIn = (checkout: string) =>
  readInOrder(
    findSkills(checkout).filter((folder) => isInside(realpathSync(checkout), realpathSync(folder))),
    checkout,
  );

async function noteProblem(problems: Error[], work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof CannotRunError)) throw error;
    problems.push(error);
  }
}

/** A skill of the same name in another folder of skills is a copy, made for one client or for a plugin. */
function add(set: Subject[], skill: Skill, subject: () => Subject): void {
  const twin = set.find(({ name }) => name === skill.name);
  if (!twin) set.push(subject());
  else if (dirname(twin.folder) === dirname(skill.folder)) {
    throw new InputError(
      `${skill.folder} was not probed, because ${twin.folder} is also named "${skill.name}". Rename one, or probe it on its own.`,
    );
  }
}

/** `sourceFor` gives the source of each skill's folder. */
export async function localSubjects(given: string, sourceFor: (folder: string) => Promise<string>): Promise<Gathered> {
  const folders = findSkills(given);
  if (folders.length === 0)
    throw new InputError(`There is no SKILL.md in or under ${given}. Give a skill's folder, or a folder of skills.`);
  const top = resolve(statSync(given).isFile() ? dirname(given) : given);
  const skills = readInOrder(folders, top);
  const [set, problems]: [Subject[], Error[]] = [[], []];
  for (const skill of skills) {
    const { folder } = skill;
    const source = await sourceFor(folder);
    const origin = originOf(folder, source, commitOf(folder, source));
    await noteProblem(problems, () =>
      add(set, skill, () => subjectOf(skill, installerSource(folder, top), origin, skills)),
    );
  }
  return { sets: [set], problems };
}

/** Fetches skills from their sources. Those of one source and commit are one set. */
export async function fetchSubjects(wanted: readonly WantedSet[], remedy: string, job: Job): Promise<Gathered> {
  const { sets, problems }: Gathered = { sets: [], problems: [] };
  for (const entries of groupBy(wanted, ({ source, commit }) => `${sourceKey(source)} ${commit}`).values()) {
    const { source = '', commit, checkout } = entries[0] ?? {};
    await noteProblem(problems, async () => {
      const fetched = await fetchSource(source, commit, job, checkout);
      const [skills, origin] = [publishedIn(fetched.folder), originOf(fetched.folder, source, fetched.commit)];
      for (const { name } of entries)
        if (!skills.some((skill) => isNamed(skill, name))) problems.push(noSuchSkill(source, name, remedy));
      const set: Subject[] = [];
      for (const skill of skills.filter((each) => entries.some(({ name }) => isNamed(each, name))))
        await noteProblem(problems, () => add(set, skill, () => subjectOf(skill, fetched.folder, origin, skills)));
      sets.push(set);
    });
  }
  return { sets, problems };
}

/** Exactly the skills that the configuration names. A report is a stranger's work, so it never leads to a fetch. */
export function configuredSubjects(
  { skills = [] }: Config,
  job: Job,
  checkouts: Record<string, string> = {},
): Promise<Gathered> {
  const folders = new Map(Object.entries(checkouts).map(([source, folder]) => [sourceKey(source), resolve(folder)]));
  const wanted = skills.map((each) => ({ ...each, checkout: folders.get(sourceKey(each.source)) }));
  if (skills.length > 0) return fetchSubjects(wanted, `Correct ${CONFIG_FILE}.`, job);
  throw new InputError(`${CONFIG_FILE} names no skills. Add some under \`skills:\`, or give a folder to probe.`);
}

/** The skills of a folder, or of a source: at the commit that the configuration pins, if it pins one. */
export function besideSubjects(given: string, config: Config, job: Job): Promise<Gathered> {
  if (existsSync(given)) return localSubjects(given, async (folder) => sourceOf(folder) ?? '');
  if (!new RegExp(PATTERNS.source).test(given))
    throw new CannotRunError(`--beside is "${given}", which is no folder here, and no source such as owner/repo.`);
  const commit = config.skills?.find((each) => each.commit && sourceKey(each.source) === sourceKey(given))?.commit;
  return fetchSubjects([{ source: given, commit }], 'Give another source.', job);
}

const noSuchSkill = (place: string, name: string | undefined, remedy: string) =>
  new InputError(`${place} has no skill${name ? ` named "${name}"` : ''}. ${remedy}`);

/** A plan's skill: from the folder given, or the registry's own repository if it is kept there, or else its source. */
export async function plannedSubject(
  { name, source }: SkillIdentity,
  { root, config, folder: given }: { root: string; config: Config; folder: string | undefined },
  job: Job,
): Promise<Subject> {
  const mayBeHere = sourceKey(repositoryOf(root, config) ?? source) === sourceKey(source);
  const local = given ?? (mayBeHere ? root : undefined);
  const here = local === undefined ? [] : readInOrder(findSkills(local), resolve(local));
  const skill = here.find((each) => isNamed(each, name));
  if (skill) return subjectOf(skill, skill.folder, originOf(skill.folder, source, commitOf(skill.folder, source)));
  if (given !== undefined) throw noSuchSkill(given, name, "Give the folder of the plan's skill as --skill-dir.");

  const pins = config.skills?.filter((each) => skillKey({ name, ...each }) === skillKey({ name, source }));
  const remedy = 'If you have a copy of the skill, give its folder as --skill-dir.';
  const fetched = await fetchSource(source, pins?.find((each) => each.commit)?.commit, job).catch((error) => {
    throw error instanceof CannotRunError ? new CannotRunError(`${error.message} ${remedy}`) : error;
  });
  const skills = publishedIn(fetched.folder);
  const published = skills.find((each) => isNamed(each, name));
  if (!published) throw noSuchSkill(source, name, remedy);
  return subjectOf(published, fetched.folder, originOf(fetched.folder, source, fetched.commit), skills);
}
