import { MAX_LENGTH } from '../defects/fields.js';
import { lengthOf, lineOf, textOf } from '../read.js';
import type { AdviceRule } from './rule.js';

export const longDescription: AdviceRule = {
  id: 'long-description',
  weight: 15,
  check({ skill, thresholds: { descriptionCharacters, listingCharacters } }) {
    const length = lengthOf(skill.description ?? '');
    const whenToUse = lengthOf(textOf(skill.frontmatter.when_to_use) ?? '');
    if (whenToUse > 0 && length + whenToUse > listingCharacters) {
      const line = lineOf(skill, 'when_to_use');
      return [{ code: 'long-listing', line, length: length + whenToUse, limit: listingCharacters }];
    }
    // Past the specification's limit it is a load defect, which has said it already.
    if (length <= descriptionCharacters || length > MAX_LENGTH.description) return [];
    return [{ code: 'long-description', line: lineOf(skill, 'description'), length, limit: descriptionCharacters }];
  },
};

const MOST_OVERLAPS = 5;

export const overlappingDescription: AdviceRule = {
  id: 'overlapping-description',
  weight: 15,
  check({ skill, siblings, thresholds: { overlapPercent } }) {
    return siblings
      .overlapsOf(skill)
      .filter(({ percent, phrases }) => percent > overlapPercent || (phrases.length > 0 && overlapPercent < 100))
      .sort((a, b) => b.percent - a.percent)
      .slice(0, MOST_OVERLAPS)
      .map(({ sibling, percent, phrases }) => ({
        line: lineOf(skill, 'description'),
        sibling: sibling.name,
        ...(percent > overlapPercent ? { code: 'shared-words', percent } : { code: 'shared-request', phrases }),
      }));
  },
};
