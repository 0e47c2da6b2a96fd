import { quote } from '../../format/problem.js';
import { figure, lengthOf, lineOf } from '../defects/defect.js';
import { MAX_LENGTH } from '../defects/fields.js';
import { textOf } from '../read.js';
import { CLAUDE, describeTools } from '../seen.js';
import type { AdviceRule } from './rule.js';
import { someOf } from './text.js';

export const longDescription: AdviceRule = {
  id: 'long-description',
  weight: 15,
  check({ skill, thresholds: { descriptionCharacters, listingCharacters } }) {
    const length = lengthOf(skill.description ?? '');
    const whenToUse = lengthOf(textOf(skill.frontmatter.when_to_use) ?? '');
    const fix = 'Put what the skill does and when to use it first, and move the rest to the body.';
    if (whenToUse > 0 && length + whenToUse > listingCharacters) {
      const message = `The description and \`when_to_use\` have ${figure(length + whenToUse)} characters together, over ${figure(listingCharacters)}. ${describeTools([CLAUDE])} cuts a long listing short.`;
      return [{ line: lineOf(skill, 'when_to_use'), message, fix }];
    }
    // Past the specification's limit it is a load defect, which has said it already.
    if (length <= descriptionCharacters || length > MAX_LENGTH.description) return [];
    const message = `The description has ${figure(length)} characters, over ${figure(descriptionCharacters)}.`;
    return [{ line: lineOf(skill, 'description'), message, fix }];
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
        message:
          percent > overlapPercent
            ? `The description shares ${percent}% of its words with that of ${quote(sibling.name)}, so a model may pick either.`
            : `The description of ${quote(sibling.name)} also claims the request ${someOf(phrases.map(quote))}, so a model may pick either.`,
        fix: 'Say in each what the other does not cover, or merge the two skills.',
      }));
  },
};
