import type { Clue } from '../clues.js';
import type { Match } from '../leak.js';
import { couldBePassword, mixesCharacters } from '../passwords.js';
import { decodeBase64Text, looksIssued, looksRandom, looksRandomThroughout } from '../randomness.js';
import { matchAt, textBefore } from '../scanning.js';
import { type Assignment, readAssignment, valueEnd } from './assignments.js';
import { SHORT_KEYWORDS, type Strength, strengthOf } from './labels.js';

const LONGEST_LABEL = 64;
const NAME_CHARACTER = /[\w-]/;
const NAME_REST = /[\w-]{0,64}/y;
const COUNT = /s"?[:=] ?\d{1,12}\b/y;
const BASIC_CREDENTIALS = /basic ([A-Za-z\d+/]{8,2048}={0,2})/iy;
const COOKIE_HEADER = /["']?[ \t]{0,4}[:= ][ \t]{0,4}["']?(?=[\w.-]{1,64}=)/y;
const COOKIE = /([\w.-]{1,64}=)([!#-&(-:<-~]*)(?:; ?)?/y;
const NOT_A_TOKEN =
  /^(?:[a-z][a-z+]{1,15}:\/\/|(?:~|\.{1,2}|[A-Za-z]:)[\\/]|\/[a-z._-]{2,}\/|\/Users\/|\$[{(]|[<[{]|sha\d+[:-]|arn:|pk_(?:live|test)_|phc_|sb_publishable_)|\.(?:json|pem|txt|png|jpe?g|pdf|md|ya?ml|[jt]s)$|\.{3}|\*{3}/i;

/** Finds values that a label, flag, header or query parameter calls secret. */
export function findLabelledValues(text: string, clues: readonly Clue[]): Match[] {
  const matches: Match[] = [];
  let readTo = 0;
  for (const clue of clues) {
    if (clue.index < readTo || isOrdinaryWord(text, clue)) continue;
    const [start, end] = labelAround(text, clue);
    const cookies = clue.keyword === 'cookie' ? readCookies(text, end) : undefined;
    const found = cookies?.found ?? valuesAfter(text, start, end);
    for (const match of found) matches.push(match);
    readTo = cookies?.end ?? found.at(-1)?.end ?? end;
  }
  return matches;
}

/** Settles the commonest clues of a clean report without reading further: "compat", "codex", a count of tokens. */
function isOrdinaryWord(text: string, { keyword, index }: Clue): boolean {
  const end = index + keyword.length;
  if (keyword === 'token') return matchAt(COUNT, text, end) !== null;
  if (!SHORT_KEYWORDS.has(keyword)) return false;
  const isLowerAt = (at: number): boolean => text.charCodeAt(at) >= 97 && text.charCodeAt(at) <= 122;
  return (isLowerAt(index - 1) && isLowerAt(index)) || (isLowerAt(end - 1) && isLowerAt(end));
}

function labelAround(text: string, { keyword, index }: Clue): [number, number] {
  if (keyword.charCodeAt(0) > 127) return [index, index + keyword.length];
  const inside = keyword.startsWith('"') ? index + 1 : index;
  let start = inside;
  while (start > inside - LONGEST_LABEL && NAME_CHARACTER.test(text[start - 1] ?? '')) start--;
  return [start, inside + (matchAt(NAME_REST, text, inside)?.[0].length ?? 0)];
}

function valuesAfter(text: string, start: number, end: number): Match[] {
  const label = text.slice(start, end);
  if (/^basic$/i.test(label)) return basicCredentials(text, start);

  const assignment = readAssignment(text, end);
  if (!assignment || isNextWordOfSentence(label, assignment)) return [];
  const before = textBefore(text, start, 40);
  const strength = strengthOf(label, /([A-Za-z]+) $/.exec(before.slice(-14))?.[1] ?? '');
  if (!strength || !isSecret(strength, label, before, assignment)) return [];

  const kind = strength === 'password' ? 'password' : 'secret';
  const { start: valueStart, quoteAt } = assignment;
  return [{ kind, start: valueStart, end: valueEnd(text, assignment, strength === 'password'), quoteAt }];
}

function isNextWordOfSentence(label: string, { link, value }: Assignment): boolean {
  return link !== 'assigned' && /^[a-z]{1,15}$/.test(value) && !/pass/i.test(label);
}

function isSecret(strength: Strength, label: string, before: string, assignment: Assignment): boolean {
  const { value, link, quote } = assignment;
  const isFlag = /^--?[a-z]/i.test(label);
  const isAssigned = link === 'assigned' || (isFlag && link === 'adjacent');
  if (/^-?\d+$/.test(value) || assignment.quoteAt !== undefined) {
    if ((link === 'adjacent' && !isFlag) || /session/i.test(label)) return false;
    return strength === 'password'
      ? couldBePassword(value)
      : strength !== 'vague' && value.length >= 10 && /^\d+$/.test(value) && couldBePassword(value);
  }
  if (value.startsWith('--')) return false;

  if (
    (strength === 'password' || strength === 'secret') &&
    isChosenPassword(strength, label, before, assignment, isAssigned)
  )
    return true;
  if (NOT_A_TOKEN.test(value)) return false;
  if (strength === 'vague') return isLongRandom(label, value, isFlag || /[?&]$/.test(before), isAssigned);
  if (value.length >= 20)
    return /^[A-Za-z\d]+$/.test(value) && isAssigned && (quote !== '' || /\d/.test(value))
      ? looksIssued(value)
      : looksRandom(value);
  return value.length >= (isAssigned ? 8 : 16) && /\d/.test(value)
    ? looksRandom(value) && couldBePassword(value)
    : value.length >= 12 && looksRandomThroughout(value);
}

function isChosenPassword(
  strength: Strength,
  label: string,
  before: string,
  { value, phrase, link, quote, isTight }: Assignment,
  isAssigned: boolean,
): boolean {
  if (!couldBePassword(phrase)) return false;
  const isNetrc = /\blogin \S+\s+$/.test(before);
  if (!isAssigned && link !== 'stated' && !isNetrc) return false;
  // "PASS: test_2" is a test's result, and "secret: db-creds-v2" the name of one.
  const isSetting = quote !== '' || isTight || /^-|^[A-Z\d]+_[A-Z_\d]+$/.test(label);
  if (strength === 'secret') return isSetting && mixesCharacters(value) && value === phrase;
  if (mixesCharacters(value)) return true;
  // Plain words count only where the syntax leaves no doubt that they are the value.
  if (phrase.length < 6 || link === 'stated') return false;
  if (quote) return phrase === value || /^[a-z ]+$/.test(phrase);
  return (
    isNetrc ||
    (/^[A-Z_\d]{6,}$/.test(label) && isTight) ||
    /^[A-Z\d]+_[A-Z_\d]+$/.test(label) ||
    (label.startsWith('--') && isTight)
  );
}

/** After a word such as "key" or "signature", an id or a digest is as likely as a secret, except as a parameter. */
function isLongRandom(label: string, value: string, isParameter: boolean, isAssigned: boolean): boolean {
  if (value.length < 16) return false;
  if (isParameter) return !/^-*session$/i.test(label) && looksRandom(value);
  if (/signature$|^code$/i.test(label)) return false;
  const isHexKey = /^key$/i.test(label) && /^[a-f\d]{32}$/.test(value);
  return isHexKey || (isAssigned && !/^[a-z]{2,8}_/.test(value) && looksRandomThroughout(value));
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
