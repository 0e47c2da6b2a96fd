import type { Match } from '../leak.js';
import { couldBePassword, mixesCharacters } from '../passwords.js';
import { decodeBase64Text, looksIssued, looksRandom, looksRandomThroughout } from '../randomness.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';
import { type Assignment, readAssignment, valueEnd } from './assignments.js';
import { LABEL_HINT, type Strength, strengthOf } from './labels.js';

const LONGEST_LABEL = 64;
const BASIC_CREDENTIALS = /basic ([A-Za-z\d+/]{8,2048}={0,2})/iy;
const COOKIE_HEADER = /["']?[ \t]{0,4}[:= ][ \t]{0,4}["']?((?:[\w.-]{1,64}=[!#-&(-:<-~]{0,4096}(?:; ?)?){1,64})/y;
const COOKIE_VALUE = /=([^;]{12,})/g;
const NOT_A_TOKEN =
  /^(?:[a-z][a-z+]{1,15}:\/\/|(?:~|\.{1,2}|[A-Za-z]:)[\\/]|\/[a-z._-]{2,}\/|\/Users\/|\$[{(]|[<[{]|sha\d+[:-]|arn:|pk_(?:live|test)_|phc_|sb_publishable_)|\.(?:json|pem|txt|png|jpe?g|pdf|md|ya?ml|[jt]s)$|\.{3}|\*{3}/i;

/** Finds values that a label, flag, header or query parameter calls secret. */
export function findLabelledValues(text: string): Match[] {
  const matches: Match[] = [];
  LABEL_HINT.lastIndex = 0;
  for (let hint = LABEL_HINT.exec(text); hint; hint = LABEL_HINT.exec(text)) {
    const [start, end] = labelAround(text, hint.index, hint[0]);
    const found = valuesAfter(text, start, end);
    matches.push(...found);
    LABEL_HINT.lastIndex = Math.max(LABEL_HINT.lastIndex, end, found.at(-1)?.end ?? 0);
  }
  return matches;
}

const NAME_REST = /[\w-]{0,64}/y;
const NAME_CHARACTER = /[\w-]/;

function labelAround(text: string, index: number, hint: string): [number, number] {
  if (hint.charCodeAt(0) > 127) return [index, index + hint.length];
  let start = index;
  while (start > index - LONGEST_LABEL && NAME_CHARACTER.test(text[start - 1] ?? '')) start--;
  return [start, index + (matchAt(NAME_REST, text, index)?.[0].length ?? 0)];
}

function valuesAfter(text: string, start: number, end: number): Match[] {
  const label = text.slice(start, end);
  if (/^basic$/i.test(label)) return basicCredentials(text, start);
  const cookies = /cookies?$/i.test(label) ? cookieValues(text, end) : [];
  if (cookies.length > 0) return cookies;

  const assignment = readAssignment(text, end);
  if (!assignment) return [];
  const before = textBefore(text, start, 40);
  const strength = strengthOf(label, /([A-Za-z]+) $/.exec(before.slice(-14))?.[1] ?? '');
  if (!strength || !isSecret(strength, label, before, assignment)) return [];

  const kind = strength === 'password' ? 'password' : 'secret';
  const { start: valueStart, quoteAt } = assignment;
  return [{ kind, start: valueStart, end: valueEnd(text, assignment, strength === 'password'), quoteAt }];
}

function isSecret(strength: Strength, label: string, before: string, assignment: Assignment): boolean {
  const { value, link, quote } = assignment;
  const isFlag = /^--?[a-z]/i.test(label);
  const isAssigned = link === 'assigned' || (isFlag && link === 'adjacent');
  if (/^-?\d+$/.test(value) || assignment.quoteAt !== undefined) {
    if (link === 'adjacent' && !isFlag) return false;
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

function cookieValues(text: string, labelEnd: number): Match[] {
  const [found, pairs = ''] = matchAt(COOKIE_HEADER, text, labelEnd) ?? [];
  if (!found) return [];
  const offset = labelEnd + found.length - pairs.length;
  return allMatches(COOKIE_VALUE, pairs)
    .filter(([, value = '']) => looksRandom(value) && !value.includes('[redacted:'))
    .map(({ 0: pair, index }) => ({ kind: 'cookie', start: offset + index + 1, end: offset + index + pair.length }));
}
