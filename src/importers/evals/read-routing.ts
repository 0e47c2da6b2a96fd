import { quote } from '../../format/problem.js';
import type { Case } from '../cases/case.js';
import type { Project } from '../importer.js';
import * as is from './words.js';

const NO_SKILL = /^(?:none|null|no[ _-]skill)$/i;

/** In a file for several skills, `should_trigger` may name one. */
export const areSkillNames = (value: unknown): boolean =>
  [value].flat().every((each) => typeof each === 'string' && /^[a-z][a-z\d:-]*$/.test(each) && !is.ANSWER.test(each));

/** Takes a field that says whether the skill should be used, or which one should. */
export function readRouting(read: Case, words: string, value: unknown, project: Project): boolean {
  if (is.EXPECTED_SKILL.test(words)) {
    const names = [value].flat().filter((each) => each && !NO_SKILL.test(String(each)));
    if (value === true) read.expect ??= 'select';
    else if (names.length === 0) read.expect = 'ignore';
    else read.selects.push(...names.map(String));
    return true;
  }
  if (typeof value === 'boolean') {
    if (is.SHOULD_SELECT.test(words) || is.POSITIVE.test(words)) read.expect = value ? 'select' : 'ignore';
    else if (!is.NEGATIVE.test(words)) return false;
    else if (value) read.expect = 'ignore';
    return true;
  }
  return readLabel(read, words, value) || readNames(read, words, value, project);
}

function readLabel(read: Case, words: string, value: unknown): boolean {
  if (typeof value !== 'string' || !(is.LABEL.test(words) || is.SHOULD_SELECT.test(words))) return false;
  const label = is.wordsOf(value);
  const isVerdict = is.SHOULD_SELECT.test(words) || words.startsWith('expect');
  const isNearMiss =
    is.NEGATIVE.test(label) ||
    (isVerdict && is.SAYS_SKIP.test(label)) ||
    (is.SHOULD_SELECT.test(words) && /^(?:no|false)$/.test(label));
  if (isNearMiss) markNearMiss(read, value);
  return (
    isNearMiss ||
    is.POSITIVE.test(label) ||
    (isVerdict && is.SAYS_USE.test(label)) ||
    (is.SHOULD_SELECT.test(words) && /^(?:yes|true)$/.test(label))
  );
}

function markNearMiss(read: Case, label: string): void {
  if (read.expect) return;
  read.expect = 'ignore';
  read.remarks.push(`Taken as a near miss, because it is marked ${quote(label)}`);
}

/** `expected: "pair-wine"` could be the answer itself, unless the repository has a skill of that name. */
function readNames(read: Case, words: string, value: unknown, project: Project): boolean {
  if (!is.NAMES_SKILLS.test(words) || !is.WANTS.test(words)) return false;
  const isAvoided = is.FORBIDS.test(words);
  if (!isAvoided && typeof value === 'string' && NO_SKILL.test(value)) {
    markNearMiss(read, value);
    return true;
  }
  if (!areSkillNames(value)) return false;
  const names = [value].flat() as string[];
  const isSkill = (name: string) => name.includes(':') || project.hasSkill(name);
  const areSkills =
    is.OF_SKILLS.test(words) || (read.expect === 'ignore' && /\brout/.test(words)) || names.some(isSkill);
  if (areSkills) read[isAvoided ? 'avoids' : 'selects'].push(...names);
  return areSkills;
}
