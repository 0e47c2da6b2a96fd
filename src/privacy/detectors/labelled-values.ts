import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { decodeBase64Text, isLower } from '../randomness.js';
import { matchAt, textBefore } from '../scanning.js';
import { type Assignment, readAssignment, valueEnd } from './assignments.js';
import { readCookies } from './cookies.js';
import { LABEL_WORDS } from './label-words.js';
import { SHORT_KEYWORDS, strengthOf } from './labels.js';
import { isSecret, type Label } from './secret-values.js';
import { passwordOfPair, valueInSentence } from './sentences.js';

const LONGEST_LABEL = 64;
const NAME_CHARACTER = /[\w-]/;
const NAME_REST = /[\w-]{0,64}/y;
const COUNT = /s"?[:=] ?\d{1,12}\b/y;
const BASIC_CREDENTIALS = /basic ([A-Za-z\d+/]{8,2048}={0,2})/iy;

/** Finds values that a label, flag, header or query parameter calls secret. */
export function findLabelledValues(text: string, hits: readonly KeywordHit[]): Match[] {
  const matches: Match[] = [];
  let readTo = 0;
  for (const hit of hits) {
    if (hit.index < readTo || isOrdinaryWord(text, hit)) continue;
    const [start, end] = labelAround(text, hit);
    const cookies = hit.keyword === 'cookie' ? readCookies(text, end) : undefined;
    const found = cookies?.found ?? valuesOf(text, start, end);
    for (const match of found) matches.push(match);
    readTo = Math.max(end, cookies?.end ?? found.at(-1)?.end ?? end);
  }
  return matches;
}

/** Settles the commonest hits of a clean report without reading further: "compat", "codex", a count of tokens. */
function isOrdinaryWord(text: string, { keyword, index }: KeywordHit): boolean {
  const end = index + keyword.length;
  if (keyword === 'token') return matchAt(COUNT, text, end) !== null;
  if (!SHORT_KEYWORDS.has(keyword)) return false;
  const isLowerAt = (at: number): boolean => isLower(text.charCodeAt(at));
  return (isLowerAt(index - 1) && isLowerAt(index)) || (isLowerAt(end - 1) && isLowerAt(end));
}

function labelAround(text: string, { keyword, index }: KeywordHit): [number, number] {
  if (LABEL_WORDS.has(keyword) && !/^[a-z]+$/.test(keyword)) return [index, index + keyword.length];
  const inside = keyword.startsWith('"') ? index + 1 : index;
  let start = inside;
  while (start > inside - LONGEST_LABEL && NAME_CHARACTER.test(text[start - 1] ?? '')) start--;
  return [start, inside + (matchAt(NAME_REST, text, inside)?.[0].length ?? 0)];
}

function valuesOf(text: string, start: number, end: number): Match[] {
  const name = text.slice(start, end);
  if (/^basic$/i.test(name)) return basicCredentials(text, start);

  const before = textBefore(text, start, 40);
  const strength = strengthOf(name, before);
  const label = strength && { name, strength, before };
  const match =
    passwordOfPair(text, name, end) ??
    (label && (assignedValue(text, end, label) ?? valueInSentence(text, start, end, label)));
  return match ? [match] : [];
}

function assignedValue(text: string, labelEnd: number, label: Label): Match | undefined {
  const assignment = readAssignment(text, labelEnd);
  if (!assignment || isNextWordOfSentence(label.name, assignment) || !isSecret(label, assignment)) return undefined;
  const isPassword = label.strength === 'password';
  const { start, quoteAt } = assignment;
  return { kind: isPassword ? 'password' : 'secret', start, end: valueEnd(text, assignment, isPassword), quoteAt };
}

function isNextWordOfSentence(name: string, { link, value }: Assignment): boolean {
  return link !== 'assigned' && /^[a-z]{1,15}$/.test(value) && !/pass/i.test(name);
}

function basicCredentials(text: string, start: number): Match[] {
  const [found, encoded = ''] = matchAt(BASIC_CREDENTIALS, text, start) ?? [];
  const decoded = decodeBase64Text(encoded);
  if (!found || !decoded?.includes(':') || /^user(?:name)?:pass(?:word)?$/.test(decoded)) return [];
  return [{ kind: 'password', start: start + found.length - encoded.length, end: start + found.length }];
}
