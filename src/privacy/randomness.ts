/** For each letter from a to z, the letters that often follow it in English, pinyin and identifiers. */
const COMMON_FOLLOWERS = [
  'bcdfgiklmnoprstuvwxy',
  'aeijlorsuy',
  'aehiklortuy',
  'aegiorsuy',
  'abcdfgilmnpqrstvwxy',
  'aeilortuy',
  'aehilnorsu',
  'aeiortu',
  'abcdefgklmnoprstuvxz',
  'aeiosu',
  'aeis',
  'adeiostuy',
  'abeiopsu',
  'acdefgikostuvy',
  'abcdfgiklmnprstuvwxy',
  'adehilorstuy',
  'u',
  'acdegikmnorstuvy',
  'acehikopstuy',
  'acehiloprsuy',
  'abcdegilmnoprst',
  'aeio',
  'aehinors',
  'aeipt',
  'aeimnopsu',
  'aehio',
];

const RANDOM_THRESHOLD = 0.4;
const LONG_HEX = /[a-f\d]{16}(?<!\d{16})(?<![a-f]{16})/i;
const SLUG = /^(?!.{0,200}\d{9})[a-z\d.]{1,15}(?:[-_][a-z\d.]{1,15}){2,24}[-_]?$/;
const UUID = /[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}/i;
const LONG_WORD = /[A-Za-z\d]{16,}/g;
const MASK = /x{8}|X{8}|0{12}/;
const AWS_EXAMPLE = /^[\w/]{13,30}EXAMPLE(?:KEY)?$/;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
export const isUpper = (code: number): boolean => code >= 65 && code <= 90;
export const isLower = (code: number): boolean => code >= 97 && code <= 122;

/**
 * The share of neighbouring characters that a person would rarely write side by side: about 0.7 for random text and
 * under 0.3 for words. Entropy cannot tell the two apart at the length of a token.
 */
function rarePairShare(value: string): number {
  let pairs = 0;
  let odd = 0;
  for (let i = 1; i < value.length; i++) {
    const left = value.charCodeAt(i - 1);
    const right = value.charCodeAt(i);
    const leftIsLetter = isLower(left) || isUpper(left);
    const rightIsLetter = isLower(right) || isUpper(right);
    if (!(leftIsLetter || isDigit(left)) || !(rightIsLetter || isDigit(right))) continue;
    pairs++;
    if (leftIsLetter !== rightIsLetter || (isLower(left) && isUpper(right))) odd++;
    else if (leftIsLetter && left !== right) {
      if (!COMMON_FOLLOWERS[(left | 32) - 97]?.includes(String.fromCharCode(right | 32))) odd++;
    }
  }
  return pairs < 6 ? 0 : odd / pairs;
}

/** Whether a machine drew the value, or a long part of it, at random. Words around that part do not hide it. */
export function looksRandom(value: string): boolean {
  if (AWS_EXAMPLE.test(value)) return false;
  if (LONG_HEX.test(value) || (UUID.test(value) && !MASK.test(value))) return true;
  if (rarePairShare(value) >= RANDOM_THRESHOLD && !SLUG.test(value)) return true;
  return (value.match(LONG_WORD) ?? []).some((word) => rarePairShare(word) >= RANDOM_THRESHOLD);
}

/** The stricter test for a value that has nothing else against it: random from end to end, in both letter cases. */
export function looksRandomThroughout(value: string): boolean {
  const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && !/[a-f\d]{24}|[A-F\d]{24}/.test(value);
  return isMixed && rarePairShare(value) >= 0.48 && !AWS_EXAMPLE.test(value);
}

/** The lenient test for a value in the exact shape of a credential: anything but words or a mask. */
export function looksLikeRealToken(value: string): boolean {
  const isCapitals = /^[A-Z\d]+$/.test(value);
  return (
    looksRandom(value) ||
    (rarePairShare(value) >= (isCapitals ? 0.15 : 0.28) && !SLUG.test(value) && !AWS_EXAMPLE.test(value))
  );
}

/** What the value holds if it is Base64 of printable text. */
export function decodeBase64Text(value: string): string | undefined {
  const digits = value.replace(/={1,2}$/, '');
  if (digits.length % 4 === 1 || !/^[A-Za-z\d+/]+$/.test(digits)) return undefined;
  const decoded = atob(digits);
  return /^[\t\n\r -~]+$/.test(decoded) ? decoded : undefined;
}
