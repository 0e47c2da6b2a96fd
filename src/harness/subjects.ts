import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Job } from '../exec/job.js';
import { CannotRunError, InputError } from '../format/errors.js';
import { CONFIG_FILE, skillKey } from '../format/layout.js';
import type { Config, SkillIdentity } from '../format/types.js';
import { repositoryOf } from '../registry/remote.js';
import { isInside } from '../skill/files.js';
import { findSkills, readSkill } from '../skill/index.js';
import { commitOf, fetchSource } from './sources.js';
import { type Subject, subjectOf } from './subject.js';

/** One skill that cannot be probed does not stop the others. */
export interface Gathered {
  subjects: Subject[];
  problems: Error[];
}

const named = (folders: readonly string[], name: string | undefined) =>
  folders.filter((folder) => name === undefined || readSkill(folder).name === name.normalize('NFC'));

/** A stranger's repository could hold a link to one of the person's own skills. */
const publishedIn = (checkout: string) =>
  findSkills(checkout).filter((folder) => isInside(realpathSync(checkout), realpathSync(folder)));

async function collect(gathered: Gathered, work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof CannotRunError)) throw error;
    gathered.problems.push(error);
  }
}

function add({ subjects }: Gathered, subject: Subject): void {
  const twin = subjects.find(({ identity }) => skillKey(identity) === skillKey(subject.identity));
  if (!twin) subjects.push(subject);
  else if (twin.identity.digest !== subject.identity.digest) {
    // The installer takes whichever it meets first, so the one that is probed is given to it alone.
    twin.within = twin.folder;
    throw new InputError(
      `${subject.folder} was not probed, because ${twin.folder} is also named "${subject.name}". Rename one, or probe it on its own.`,
    );
  }
}

function skillFoldersIn(folder: string): string[] {
  const folders = findSkills(folder);
  if (folders.length > 0) return folders;
  throw new InputError(`There is no SKILL.md in or under ${folder}. Give a skill's folder, or a folder of skills.`);
}

/** The installer finds `skills/<group>/<name>` from the folder above `skills`, as users run it, but not from inside. */
function installerSource(folder: string, given: string): string {
  const isGrouped = basename(given) === 'skills' && dirname(dirname(resolve(folder))) === given;
  return isGrouped ? dirname(given) : given;
}

/** `sourceFor` gives the source of each skill's folder. */
export async function localSubjects(given: string, sourceFor: (folder: string) => Promise<string>): Promise<Gathered> {
  const gathered: Gathered = { subjects: [], problems: [] };
  const folders = skillFoldersIn(given);
  const within = resolve(statSync(given).isFile() ? dirname(given) : given);
  for (const folder of folders) {
    const source = await sourceFor(folder);
    await collect(gathered, () =>
      add(gathered, subjectOf(folder, installerSource(folder, within), { source, commit: commitOf(folder, source) })),
    );
  }
  return gathered;
}

/** Exactly the skills that the configuration names. A report is a stranger's work, so it never leads to a fetch. */
export async function configuredSubjects({ skills = [] }: Config, job: Job): Promise<Gathered> {
  if (skills.length === 0) {
    throw new InputError(`${CONFIG_FILE} names no skills. Add some under \`skills:\`, or give a folder to probe.`);
  }
  const gathered: Gathered = { subjects: [], problems: [] };
  for (const { source, name, commit } of skills) {
    await collect(gathered, async () => {
      const fetched = await fetchSource(source, commit, job);
      const folders = named(publishedIn(fetched.folder), name);
      if (folders.length === 0) throw noSuchSkill(source, name, `Correct ${CONFIG_FILE}.`);
      for (const folder of folders)
        await collect(gathered, () =>
          add(gathered, subjectOf(folder, fetched.folder, { source, commit: fetched.commit })),
        );
    });
  }
  return gathered;
}

const noSuchSkill = (place: string, name: string | undefined, remedy: string) =>
  new InputError(`${place} has no skill${name ? ` named "${name}"` : ''}. ${remedy}`);

/** A plan's skill: from the folder given, or the registry's own repository if it is kept there, or else its source. */
export async function plannedSubject(
  { name, source }: SkillIdentity,
  { root, config, folder: given }: { root: string; config: Config; folder: string | undefined },
  job: Job,
): Promise<Subject> {
  const mayBeHere = (repositoryOf(root, config) ?? source).toLowerCase() === source.toLowerCase();
  const local = given ?? (mayBeHere ? root : undefined);
  const [folder] = local === undefined ? [] : named(findSkills(local), name);
  if (folder) return subjectOf(folder, resolve(folder), { source, commit: commitOf(folder, source) });
  if (given !== undefined) throw noSuchSkill(given, name, "Give the folder of the plan's skill as --skill-dir.");

  const pins = config.skills?.filter((each) => skillKey({ name, ...each }) === skillKey({ name, source }));
  const remedy = 'If you have a copy of the skill, give its folder as --skill-dir.';
  const fetched = await fetchSource(source, pins?.find((each) => each.commit)?.commit, job).catch((error) => {
    throw error instanceof CannotRunError ? new CannotRunError(`${error.message} ${remedy}`) : error;
  });
  const [published] = named(publishedIn(fetched.folder), name);
  if (!published) throw noSuchSkill(source, name, remedy);
  return subjectOf(published, fetched.folder, { source, commit: fetched.commit });
}
