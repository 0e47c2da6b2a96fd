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

  const { digestsOf, findSkills, readSkill } = await import('../skill/index.js');
  // An installer's copy in a folder such as .claude may be behind the skill itself.
  const isCopy = (folder: string) =>
    Number(
      relative(root, folder)
        .split(sep)
        .some((part) => part.startsWith('.')),
    );
  const folders = findSkills(root).sort((a, b) => isCopy(a) - isCopy(b));
  const byName = groupBy(folders, (folder) => readSkill(folder).name.toLowerCase());
  for (const [key, skills] of candidates) {
    const [folder] = byName.get(skills[0]?.name.normalize('NFC').toLowerCase() ?? '') ?? [];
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
