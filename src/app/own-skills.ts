import { relative, sep } from 'node:path';
import { InputError } from '../format/errors.js';
import { skillKey, sourceKey } from '../format/layout.js';
import type { Registry } from '../format/registry.js';
import { groupBy } from '../format/values.js';
import { repositoryOf } from '../registry/remote.js';

/** By `skillKey`: the digests that the reported skills have now, for those that the registry's own repository holds. */
export async function findOwnDigests(root: string, { config, reports }: Registry): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  const stated = reports.map(({ skill }) => skill).filter(({ digest }) => digest);
  const repository = stated.length > 0 ? repositoryOf(root, config) : undefined;
  // With no repository, a folder can only choose between the revisions that were reported.
  const candidates = [...groupBy(stated, skillKey)].filter(([key, skills]) =>
    repository
      ? key.startsWith(`${sourceKey(repository)} `)
      : skills.some(({ digest }) => digest !== skills[0]?.digest),
  );
  if (candidates.length === 0) return found;

  const { digestsOf } = await import('../skill/index.js');
  const named = await ownSkillsIn(root);
  for (const [key, skills] of candidates) {
    const folder = named(skills[0]?.name ?? '')?.folder;
    if (!folder) continue;
    try {
      const digests = Object.values(digestsOf(folder));
      if (repository || skills.some(({ digest = '' }) => digests.includes(digest))) found.set(key, digests);
    } catch (error) {
      // A folder with a link that leaves it has no digest, so the reports decide.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return found;
}

/** By `skillKey`: the descriptions of the skills that the registry's own repository holds. */
export async function findOwnDescriptions(root: string, registry: Registry): Promise<Map<string, string>> {
  const repository = repositoryOf(root, registry.config);
  const skills = [...registry.reports, ...registry.plans].map(({ skill }) => skill);
  const named = await ownSkillsIn(root);
  const found = new Map<string, string>();
  for (const [name, namesakes] of groupBy(skills, (skill) => skill.name)) {
    const description = named(name)?.description;
    const keys = [...new Set(namesakes.map(skillKey))];
    // With no repository, a name is enough only if no other source uses it.
    const key = keys.find((each) => (repository ? each.startsWith(`${sourceKey(repository)} `) : keys.length === 1));
    if (key && description) found.set(key, description);
  }
  return found;
}

async function ownSkillsIn(root: string) {
  const { findSkills, readSkill } = await import('../skill/index.js');
  // An installer's copy in a folder such as .claude may be behind the skill itself.
  const isCopy = (folder: string) =>
    Number(
      relative(root, folder)
        .split(sep)
        .some((part) => part.startsWith('.')),
    );
  const folders = findSkills(root).sort((a, b) => isCopy(a) - isCopy(b));
  const byName = groupBy(folders.map(readSkill), ({ name }) => name.toLowerCase());
  return (name: string) => byName.get(name.normalize('NFC').toLowerCase())?.[0];
}
