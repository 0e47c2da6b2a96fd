import { trimInvisible } from './spelling.js';

const PLAIN_VERSION = /^\d+\.\d+\.\d+$/;
const VAGUE = [
  /[*^~<>=,;|/?～，；、≥≤…]|\.\.|\+$|\.$/,
  /\.x\b/i,
  /\b(?:latest|unknown|newer|later|older|earlier|above|or|and|to|about|around|before|after|since|maybe|probably)\b|最新|[以之][上下前后]|左右|大约|或/i,
  /\d\.\d+(?:\s+|\s*\p{Pd}\s*)v?\d+\.\d/u,
];

/** False for `latest`, `unknown`, `2.x`, a range or a list. Any numbering scheme can be exact. */
export function isExactVersion(version: string): boolean {
  return PLAIN_VERSION.test(version) || (/\d/.test(version) && !VAGUE.some((pattern) => pattern.test(version)));
}

const DOTTED_NUMBER = /(?<![\w.])v?(\d+(?:\.\d+)+(?:[-+][\w.+-]*\w|[a-z]+\d*)?)/gi;
const CHANNEL = /\b(?:alpha|beta|rc|nightly|preview|insiders?|dev|canary|build)\b/i;

/** The version alone, from `v1.2.3` or from what `--version` prints, such as `2.1.358 (Claude Code)`. */
export function normaliseVersion(typed: string): string {
  if (PLAIN_VERSION.test(typed)) return typed;
  const text = trimInvisible(typed.normalize('NFKC'));
  if (text.length > 200 || !isExactVersion(text.replace(/(?<=\d)\.$/, ''))) return text;
  const [only, another] = text.matchAll(DOTTED_NUMBER);
  // "1.2.3 beta" is not 1.2.3.
  return only?.[1] && !another && !CHANNEL.test(text.replace(only[0], '')) ? only[1] : text;
}

/** Semantic version order, stretched to any number of parts: `0.9` < `0.10.0-alpha.2` < `0.10.0-alpha.10` < `0.10.0`. */
export function compareVersions(a: string, b: string): number {
  if (a === b) return 0;
  const [left, right] = [splitVersion(a), splitVersion(b)];
  const release = compareParts(left.release, right.release, '0');
  if (release !== 0) return release;
  if (left.prerelease.length === 0 || right.prerelease.length === 0) {
    return Math.sign(right.prerelease.length - left.prerelease.length);
  }
  return compareParts(left.prerelease, right.prerelease, '');
}

function splitVersion(version: string): { release: string[]; prerelease: string[] } {
  const [, release = '', rest = ''] = /^v?([\d.]*)([^+]*)/i.exec(version) ?? [];
  return { release: release.match(/\d+/g) ?? [], prerelease: rest.match(/\d+|[^\d.-]+/g) ?? [] };
}

function compareParts(left: string[], right: string[], filler: string): number {
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const [a, b] = [left[index] ?? filler, right[index] ?? filler];
    const order = /^\d/.test(a) && /^\d/.test(b) ? Math.sign(Number(a) - Number(b)) : a < b ? -1 : Number(a > b);
    if (order !== 0) return order;
  }
  return 0;
}
