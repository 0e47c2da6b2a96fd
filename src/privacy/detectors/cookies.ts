import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { looksRandom } from '../randomness.js';
import { matchAt } from '../scanning.js';
import { after } from './command-passwords.js';

const HEADER = /["']?[ \t]{0,4}[:= ]?[ \t]{0,4}\$?["']?(?=[\w.-]{1,64}=)/y;
const COOKIE = /([\w.-]{1,64}=)([!#-&(-:<-~]*)(?:; ?)?/y;

/** The random values of the cookies after a header's name or a flag, and where they end. */
export function readCookies(text: string, labelEnd: number): { found: Match[]; end: number } | undefined {
  const header = matchAt(HEADER, text, labelEnd);
  if (!header?.[0]) return undefined;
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

/** A command that a browser copied has each flag on a line of its own. */
const CURL_FLAG = new RegExp(`(?:${after('curl')}|(?<=\\n {1,8})) -b`, 'y');

export function findCurlCookies(text: string, hits: readonly KeywordHit[]): Match[] {
  return hits.flatMap(({ index }) => (matchAt(CURL_FLAG, text, index) && readCookies(text, index + 3)?.found) || []);
}
