import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { decodeBase64Text, isLower, looksRandom } from '../randomness.js';
import { matchAt, textBefore } from '../scanning.js';
import { type Assignment, readAssignment, valueEnd } from './assignments.js';
import { SHORT_KEYWORDS, strengthOf } from './labels.js';
import { isSecret } from './secret-values.js';

const LONGEST_LABEL = 64;
const NAME_CHARACTER = /[\w-]/;
const NAME_REST = /[\w-]{0,64}/y;
const COUNT = /s"?[:=] ?\d{1,12}\b/y;
const BASIC_CREDENTIALS = /basic ([A-Za-z\d+/]{8,2048}={0,2})/iy;
const COOKIE_HEADER = /["']?[ \t]{0,4}[:= ][ \t]{0,4}["']?(?=[\w.-]{1,64}=)/y;
const COOKIE = /([\w.-]{1,64}=)([!#-&(-:<-~]*)(?:; ?)?/y;

/** Finds values that a label, flag, header or query parameter calls secret. */
export function findLabelledValues(text: string, hits: readonly KeywordHit[]): Match[] {
  const matches: Match[] = [];
  let readTo = 0;
  for (const hit of hits) {
    if (hit.index < readTo || isOrdinaryWord(text, hit)) continue;
    const [start, end] = labelAround(text, hit);
    const cookies = hit.keyword === 'cookie' ? readCookies(text, end) : undefined;
    const found = cookies?.found ?? valuesAfter(text, start, end);
    for (const match of found) matches.push(match);
    readTo = cookies?.end ?? found.at(-1)?.end ?? end;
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
  if (keyword.charCodeAt(0) > 127) return [index, index + keyword.length];
  const inside = keyword.startsWith('"') ? index + 1 : index;
  let start = inside;
  while (start > inside - LONGEST_LABEL && NAME_CHARACTER.test(text[start - 1] ?? '')) start--;
  return [start, inside + (matchAt(NAME_REST, text, inside)?.[0].length ?? 0)];
}

function valuesAfter(text: string, start: number, end: number): Match[] {
  const name = text.slice(start, end);
  if (/^basic$/i.test(name)) return basicCredentials(text, start);

  const assignment = readAssignment(text, end);
  if (!assignment || isNextWordOfSentence(name, assignment)) return [];
  const before = textBefore(text, start, 40);
  const strength = strengthOf(name, /([A-Za-z]+) $/.exec(before.slice(-14))?.[1] ?? '');
  if (!strength || !isSecret({ name, strength, before }, assignment)) return [];

  const kind = strength === 'password' ? 'password' : 'secret';
  const { start: valueStart, quoteAt } = assignment;
  return [{ kind, start: valueStart, end: valueEnd(text, assignment, strength === 'password'), quoteAt }];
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

/** The random values of a cookie header, and where the header ends. */
function readCookies(text: string, labelEnd: number): { found: Match[]; end: number } | undefined {
  const header = matchAt(COOKIE_HEADER, text, labelEnd);
  if (!header) return undefined;
  const found: Match[] = [];
  let end = labelEnd + header[0].length;
  for (let cookie = matchAt(COOKIE, text, end); cookie; cookie = matchAt(COOKIE, text, end)) {
    const [whole, name = '', value = ''] = cookie;
    const start = end + name.length;
    if (value.length >= 12 && looksRandom(value)) found.push({ kind: 'cookie', start, end: start + value.length });
    end += whole.length;
  }
  return { found, end };
}
