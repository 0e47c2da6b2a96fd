import { looksRandom } from './randomness.js';

const REFERENCE =
  /^(?:\$[A-Z_][A-Z_\d]*$|\$[a-z_][A-Za-z_]*$|\$[{(]|\$env:|%[\w]+%$|%\(?[a-z_]*\)?s$|[<{]|[[(](?!.*\d)|#\{|!(?:secret|vault|Ref)\b|[a-z]{2,12}:\/\/|env:|arn:)/;
const PATH = /^(?:~|\.{1,2}|[A-Za-z]:)?[\\/][\w .-]*(?:[\\/]|$)/;
const CODE = /^[A-Za-z_][\w.]*[([<]|^[A-Za-z_]\w*(?:(?:\??\.|->|::)[A-Za-z_]\w*)+!?$|^[A-Z]+(?:_[A-Z\d]+)+$/;
const MASKED = /^(.)\1*$|\*{3}|x{4}|\.{3}|\[redacted:|<user>/i;
const PLACEHOLDER =
  /(?:^|[^a-z])(?:your|example|placeholder|redacted|dummy|sample|fake|replace|insert|here|todo)(?![a-z])|^change[-_ ]?(?:me|it|this)/i;
const LABEL_AS_VALUE = /^[a-z_ .-]*(?:pass|pwd|secret|token|(?<!mon|don|tur|hoc|mic|whis)key)[a-z_ .-]*$/i;
const ORDINARY_VALUE =
  /^(?:required|optional|string|number|boolean|true|false|null|none|undefined|empty|unset|hidden|masked|missing|invalid|incorrect|wrong|expired|unknown|default|enabled|disabled|prompt|stdin|text|value|test|testing|admin|root|user|guest|postgres|mysql|redis|neo4j|x-oauth-basic|(?:sha|md|aes|base|argon|pbkdf|utf|oauth|[hre]s)-?\d+[a-z]{0,2}|v?\d+(?:\.\d+)+|\d{4}-\d\d-\d\d.*|\d+[-+]\d*|\d{1,3}-?[a-z]{1,10})$/i;

/** Whether the value could be a password that a person chose, and not a reference, a mask or a word about one. */
export function couldBePassword(value: string): boolean {
  if (value.length < 4 || REFERENCE.test(value) || MASKED.test(value)) return false;
  if (PATH.test(value) || CODE.test(value)) return looksRandom(value) && !/[\\/].*[\\/.]/.test(value);
  return !PLACEHOLDER.test(value) && !LABEL_AS_VALUE.test(value) && !ORDINARY_VALUE.test(value);
}

/** Whether it meets the usual rules for a password, which hardly anything else does. */
export function meetsPasswordRules(value: string): boolean {
  return value.length >= 8 && [/[a-z]/, /[A-Z]/, /\d/, /[!@#$%^&*]/].every((kind) => kind.test(value));
}

/** Whether it has what ordinary words lack: a digit or a symbol among letters. */
export function mixesCharacters(value: string): boolean {
  return value.length >= 6 && /[A-Za-z]/.test(value) && /[\d@#$%^&*+]|!.|[A-Z].*!/.test(value);
}

const TECHNICAL_WORD =
  /^(?:1password|[a-z]{1,3}\d{1,2}[a-z]{1,2}|(?:sha|md|aes|rsa|argon|[bs]crypt|pbkdf|base|utf|oauth|tls|ssl|x|ed|ipv|iso|rfc|cve|hmac|scram|win|python|node|http|fido|log)-?\d.*|\d+-?[a-z]+)$|\.[a-z]{2,5}$|^[a-z]+(?:[_-][a-z]*\d{0,3})+$|^[A-Z]+(?:-[A-Z]*\d*)+$|^[a-f\d]{7,12}$|^[@#][a-z-]+\d?$|^\w+=/i;

/** The stricter test for a value that only a sentence links to the word "password". */
export function looksChosen(value: string): boolean {
  if (!couldBePassword(value) || !mixesCharacters(value)) return false;
  return meetsPasswordRules(value) || !TECHNICAL_WORD.test(value) || /^[A-Z][a-z]+[_-]\d{2,}$/.test(value);
}
