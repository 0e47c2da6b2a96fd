import type { ListedSkill } from './listing.js';

export interface DescribedSkill extends ListedSkill {
  whenToUse: string | undefined;
}

/** How a client was seen to list the skills that it loads. `doctor` works a listing out from it. */
export interface ListingRules {
  ownSkills: string[];
  /** About how many characters an entry takes beside its name and description, such as tags and a path. */
  markup: number;
  /** Models that have another budget than the client's default. */
  models?: string[];
  /** The entries that it sends for these skills, which come sorted by name. Default: each of them, whole. */
  offer?(skills: readonly DescribedSkill[], model: string | undefined): ListedSkill[];
}

/** The first items, for as long as their lengths together fit. */
export function untilFull<Item>(items: readonly Item[], room: number, lengthOf: (item: Item) => number): Item[] {
  let used = 0;
  return items.filter((item) => {
    used += lengthOf(item);
    return used <= room;
  });
}

export const nameOnly = ({ name }: ListedSkill): ListedSkill => ({ name, description: '' });

export const cutTo = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;
