import { couldBePassword, meetsPasswordRules, mixesCharacters } from '../passwords.js';
import { looksLikeRealToken, looksRandom, looksRandomThroughout } from '../randomness.js';
import type { Assignment } from './assignments.js';
import type { Strength } from './labels.js';

export interface Label {
  name: string;
  strength: Strength;
  /** The text just before the label. */
  before: string;
}

const FLAG = /^--?[a-z]/i;
const VARIABLE = /^[A-Z\d]+_[A-Z_\d]+$|^[A-Z]{2,}PASSWORD$/;
const LOCATION =
  /^(?:[a-z][a-z+]{1,15}:\/\/|(?:~|\.{1,2}|[A-Za-z]:)[\\/]|\/[a-z._-]{2,}\/|\/Users\/|arn:)|\.(?:json|pem|txt|png|jpe?g|pdf|md|ya?ml|[jt]s)$/i;
const NOT_THE_VALUE = /^(?:\$[{(]|[<[{]|sha\d+[:-])|\.{3}|\*{3}/i;
const PUBLISHABLE = /^(?:pk_(?:live|test)_|phc_|sb_publishable_)/;

/** Whether a value is secret, given how much its label says and how firmly the two are linked. */
export function isSecret(label: Label, assignment: Assignment): boolean {
  const { value, link, quoteAt } = assignment;
  const isAssigned = link === 'assigned' || (link === 'adjacent' && FLAG.test(label.name));
  if (quoteAt !== undefined || /^-?\d+$/.test(value))
    return (isAssigned || link === 'stated') && isSecretNumber(label, value);
  if (value.startsWith('--')) return false;
  if (isChosenPassword(label, assignment, isAssigned)) return true;
  if (LOCATION.test(value) || NOT_THE_VALUE.test(value) || PUBLISHABLE.test(value)) return false;
  if (label.strength === 'vague') return isLongRandom(label, value, isAssigned);
  // Alone in a sentence or a commit's subject, "auth" labels nothing.
  if (link === 'adjacent' && label.name === 'auth') return false;
  return isRandom(assignment, isAssigned);
}

function isSecretNumber({ name, strength }: Label, digits: string): boolean {
  if (strength === 'vague' || /session/i.test(name) || !couldBePassword(digits)) return false;
  return strength === 'password' || /^\d{10,}$/.test(digits);
}

function isChosenPassword(label: Label, assignment: Assignment, isAssigned: boolean): boolean {
  const { name, strength, before } = label;
  const { value, phrase, link, quote, isTight } = assignment;
  const isNetrc = strength === 'password' && /\blogin \S+\s+$/.test(before);
  if (strength === 'vague' || !(isAssigned || link === 'stated' || isNetrc) || !couldBePassword(phrase)) return false;
  if (isAssigned && meetsPasswordRules(value) && !NOT_THE_VALUE.test(value)) return true;
  if (strength === 'token') return false;

  // "PASS: test_2" is a test's result, and "secret: db-creds-v2" the name of one.
  const isSetting = quote !== '' || isTight || FLAG.test(name) || VARIABLE.test(name);
  if (strength === 'secret') return isSetting && mixesCharacters(value) && value === phrase;
  if (mixesCharacters(value)) return true;

  // Plain words count only where the syntax leaves no doubt that they are the value.
  if (phrase.length < 6) return false;
  if (quote) return phrase === value || /^[a-z ]+$/.test(phrase);
  if (link === 'stated') return false;
  if (isNetrc || VARIABLE.test(name) || /^(?:[a-z]{3,}-){3,}[a-z]{3,}$/.test(value)) return true;
  return isTight && (FLAG.test(name) || name === 'PASSWORD' || /^[a-z]{8,}$/.test(value));
}

function isRandom({ value, quote }: Assignment, isAssigned: boolean): boolean {
  const hasDigit = /\d/.test(value);
  if (value.length >= 20) {
    const isOneWord = /^[A-Za-z\d]+$/.test(value);
    return isOneWord && isAssigned && (quote !== '' || hasDigit) ? looksLikeRealToken(value) : looksRandom(value);
  }
  if (value.length < (isAssigned ? 8 : 16) || !couldBePassword(value)) return false;
  return hasDigit || /^[a-z]{16,}$/.test(value)
    ? looksRandom(value)
    : value.length >= 12 && looksRandomThroughout(value);
}

/** After a word such as "key" or "signature", an id or a digest is as likely as a secret, except as a parameter. */
function isLongRandom({ name, before }: Label, value: string, isAssigned: boolean): boolean {
  if (value.length < 16) return false;
  if (FLAG.test(name) || /[?&]$/.test(before)) return !/^-*session$/i.test(name) && looksRandom(value);
  if (/signature$|^code$/i.test(name)) return false;
  const isHexKey = /^key$/i.test(name) && /^[a-f\d]{32}$/.test(value);
  return isHexKey || (isAssigned && !/^[a-z]{2,8}_/.test(value) && looksRandomThroughout(value));
}
