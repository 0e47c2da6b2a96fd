import type { Match } from '../leak.js';
import { looksLikeRealToken, looksRandom } from '../randomness.js';
import { allMatches, textBefore } from '../scanning.js';
import { tokenCandidates } from './token-candidates.js';
import { findUnknownTokens } from './unknown-tokens.js';
import { VENDOR_SHAPES } from './vendor-shapes.js';

/** Finds tokens with no label beside them: the shapes of known vendors, and what looks like the token of any other. */
export function findTokens(text: string): Match[] {
  return tokenCandidates(text).flatMap(([start, end]) => {
    const run = text.slice(start, end);
    const known = findVendorTokens(text, run, start);
    return known[0]?.start === start && known[0].end === end
      ? known
      : known.concat(findUnknownTokens(text, run, start));
  });
}

let anyShape: RegExp | undefined;

function findVendorTokens(text: string, run: string, offset: number): Match[] {
  anyShape ??= new RegExp(
    `(?<![A-Za-z\\d](?<!/bot))(?:${VENDOR_SHAPES.map(([, pattern]) => `(${pattern})`).join('|')})`,
    'g',
  );
  return allMatches(anyShape, run).flatMap((found) => {
    const [token] = found;
    const start = offset + found.index;
    const [kind = 'token'] = VENDOR_SHAPES[found.indexOf(token, 1) - 1] ?? [];
    // A few letters can come up by chance inside an id or a blob, or be a word of a longer name such as cache-key-….
    const isInsideOther =
      /[A-Za-z\d]{12}[-_+/]$|cache[-_]$/i.test(textBefore(text, start, 13)) &&
      /^(?:key-|[A-Za-z\d]{1,3}[-/]|[A-Za-z\d]{8})/.test(token);
    const isReal = /[-_][a-z]{3,}[-_][a-z]{3,}[-_]/.test(token) ? looksRandom(token) : looksLikeRealToken(token);
    return isReal && !isInsideOther ? [{ kind, start, end: start + token.length }] : [];
  });
}
