import { isRecord } from '../../format/values.js';
import type { Routing } from '../cases/case.js';
import type { Field } from '../field.js';
import { isBlank, stated } from '../values.js';
import {
  CASE_LIST,
  CHECKS,
  EXPECTED,
  NEGATIVE,
  ONE_WORD,
  POSITIVE,
  PROMPTS,
  promptKeyOf,
  SKILL,
  SURE_PROMPTS,
  wordsOf,
} from './words.js';

/** A case, with what the list that holds it says of it. */
export interface Listed extends Pick<Routing, 'expect'> {
  field: Field;
  skill?: string | undefined;
}

export interface Found {
  cases: Listed[];
  skill?: string | undefined;
  /** The keys outside the cases that were not used. */
  unread: string[];
}

const DEEPEST = 3;

const hasPrompt = (value: unknown, among: string[]) => isRecord(value) && promptKeyOf(value, among) !== undefined;

/** Finds the cases of a file: a bare list, lists under any keys, groups of those, or the file itself. */
export function findCases(field: Field, key = '', outer: Omit<Listed, 'field'> = {}, depth = 0): Found {
  const words = wordsOf(key);
  const expect = NEGATIVE.test(words) ? 'ignore' : POSITIVE.test(words) ? 'select' : outer.expect;
  const { value } = field;
  const none: Found = { cases: [], unread: isBlank(value) ? [] : [key] };
  if (depth > DEEPEST) return none;

  if (Array.isArray(value)) {
    const isNamed = expect !== undefined || CASE_LIST.test(words);
    const isCase = (item: unknown) =>
      typeof item === 'string'
        ? isNamed && !ONE_WORD.test(item)
        : hasPrompt(item, isNamed || statesExpectation(item) ? PROMPTS : SURE_PROMPTS);
    const isConversation = (item: unknown) => isNamed && isRecord(item) && Array.isArray(item.turns);
    if (value.some(isCase) || value.some(isConversation))
      return { cases: field.items().map((item) => ({ ...outer, expect, field: item })), unread: [] };
    return joined(field.items().map((item) => findCases(item, key, outer, depth + 1))) ?? none;
  }
  if (!isRecord(value)) return none;

  const skillKey = Object.keys(value).find((each) => SKILL.test(wordsOf(each)) && typeof value[each] === 'string');
  const skill = skillKey && stated(field.at(skillKey));
  const inner = { expect, skill: depth > 0 ? (skill ?? outer.skill) : undefined };
  const keys = Object.keys(value).filter((each) => each !== skillKey);
  const found = joined(keys.map((each) => findCases(field.at(each), each, inner, depth + 1)));
  if (found) return { ...found, skill };
  return hasPrompt(value, SURE_PROMPTS) && statesExpectation(value)
    ? { cases: [{ ...inner, field }], skill, unread: [] }
    : { ...none, skill };
}

const statesExpectation = (item: unknown) =>
  isRecord(item) &&
  Object.keys(item).some((key) => [CHECKS, EXPECTED, POSITIVE].some((pattern) => pattern.test(wordsOf(key))));

function joined(parts: readonly Found[]): Found | undefined {
  const cases = parts.flatMap((part) => part.cases);
  return cases.length > 0 ? { cases, unread: [...new Set(parts.flatMap((part) => part.unread))] } : undefined;
}
