import type { Match } from '../leak.js';
import { looksIssued, looksRandom } from '../randomness.js';
import { allMatches, textBefore } from '../scanning.js';
import { findUnknownTokens } from './unknown-tokens.js';
import { VENDOR_SHAPES } from './vendor-shapes.js';

const SHORTEST_TOKEN = 16;
const TOKEN_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w+/=.:~!$%-]/.test(String.fromCharCode(code))),
);
/** Every token has a digit or a capital beside another letter; most paths, slugs and dates have not. */
const IRREGULAR = /\d[A-Za-z]|[a-z][A-Z\d]|[A-Z]\d|[A-Z]{12}|[a-z]{20}/;
const DIGEST = /^(?:sha\d{1,3}:)?(?:[a-f\d]{40}|[a-f\d]{64})$/;

/** Finds tokens with no label beside them: the shapes of known vendors, and what looks like the token of any other. */
export function findTokens(text: string): Match[] {
  const matches: Match[] = [];
  forEachLongRun(text, (start, end) => {
    const run = text.slice(start, end);
    if (!IRREGULAR.test(run) || DIGEST.test(run)) return;
    for (const match of findVendorTokens(text, run, start)) matches.push(match);
    for (const match of findUnknownTokens(text, run, start)) matches.push(match);
  });
  return matches;
}

/** Looks backwards from where a run would have to reach, so most of a text's characters are never read. */
function forEachLongRun(text: string, visit: (start: number, end: number) => void): void {
  const belongs = (index: number): boolean => {
    const code = text.charCodeAt(index);
    return code < 128 && TOKEN_CHARACTER[code] === 1;
  };
  for (let start = 0; start + SHORTEST_TOKEN <= text.length; ) {
    let index = start + SHORTEST_TOKEN - 1;
    while (index >= start && belongs(index)) index--;
    if (index < start) {
      index = start + SHORTEST_TOKEN;
      while (index < text.length && belongs(index)) index++;
      visit(start, index);
    }
    start = index + 1;
  }
}

let anyShape: RegExp | undefined;

function findVendorTokens(text: string, run: string, offset: number): Match[] {
  anyShape ??= new RegExp(`(?<![A-Za-z\\d])(?:${VENDOR_SHAPES.map(([, pattern]) => `(${pattern})`).join('|')})`, 'g');
  return allMatches(anyShape, run).flatMap((found) => {
    const [token] = found;
    const start = offset + found.index;
    const [kind = 'token'] = VENDOR_SHAPES[found.indexOf(token, 1) - 1] ?? [];
    // A few letters can come up by chance inside an id or a blob, or be a word of a longer name such as cache-key-….
    const isInsideOther =
      /[A-Za-z\d]{12}[-_+/]$|cache[-_]$/i.test(textBefore(text, start, 13)) &&
      /^(?:key-|[A-Za-z\d]{1,3}[-/]|[A-Za-z\d]{8})/.test(token);
    const isReal = /[-_][a-z]{3,}[-_][a-z]{3,}[-_]/.test(token) ? looksRandom(token) : looksIssued(token);
    return isReal && !isInsideOther ? [{ kind, start, end: start + token.length }] : [];
  });
}
