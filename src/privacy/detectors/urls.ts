import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { couldBePassword } from '../passwords.js';
import { looksLikeRealToken, looksRandom } from '../randomness.js';
import { allMatches, matchAt } from '../scanning.js';

// People paste passwords unescaped, so one may hold "@", "#" or, if it is Base64, "/".
const USER_INFO =
  /([\w.%+@~$-]{0,256})(?::(?!\d{1,5}[/?#,;)])([!#-.0-;=?-~]{1,2048}|[A-Za-z\d+/=]{8,256}))?@(?=[\w[$<{])/y;
const HOST_AND_PATH = /([\w.-]{1,128})(?::\d{1,5})?(\/[\w./@=~+-]{12,1024})/y;
const SEGMENT = /(?<=\/)[\w@=~+-]{16,}(?![\w@=~+.-]*\.[a-z])/g;

/** Hosts and path segments after which a random segment is all that a caller needs. */
const CAPABILITY_HOST =
  /^(?:hooks?|webhooks?|mcp)\.|\.(?:webhook\.office\.com|infura\.io|alchemy\.com|quiknode\.pro)$|^(?:api\.day\.app|hc-ping\.com)$/;
const CAPABILITY_PATH = /\/(?:(?:incoming[-_]?)?(?:web)?hooks?(?:-test)?|mcp|(?:api[-_]?)?key|token|secret)(?=\/)/i;
const CODE_HOST = /(?:^|\.)(?:github\.com|githubusercontent\.com|gitlab\.com|gitee\.com|bitbucket\.org)$/;
const ZAPIER_HOOK = /^(\/hooks\/(?:catch|standard)\/\d+\/)(\w{5,})/;

export function findUrlSecrets(text: string, hits: readonly KeywordHit[]): Match[] {
  return hits.flatMap(({ index }) => [...credentials(text, index + 3), ...secretSegments(text, index + 3)]);
}

function credentials(text: string, start: number): Match[] {
  const [, user = '', password = ''] = matchAt(USER_INFO, text, start) ?? [];
  const matches: Match[] = [];
  const passwordStart = start + user.length + 1;
  const hasPassword = password !== user && couldBePassword(password);
  // With no password, the name is the credential: a Sentry DSN, or a token for git.
  if (user.length >= 16 && !user.includes('@') && looksRandom(user)) {
    matches.push({ kind: 'url-credential', start, end: start + user.length });
  }
  if (hasPassword) matches.push({ kind: 'password', start: passwordStart, end: passwordStart + password.length });
  return matches;
}

function secretSegments(text: string, start: number): Match[] {
  const [found, host = '', path = ''] = matchAt(HOST_AND_PATH, text, start) ?? [];
  if (!found || CODE_HOST.test(host)) return [];
  const pathStart = start + found.length - path.length;
  const webhook = (offset: number, value: string): Match => ({
    kind: 'secret-url',
    start: pathStart + offset,
    end: pathStart + offset + value.length,
  });

  const [, zapierPath, zapierCode = ''] = ZAPIER_HOOK.exec(path) ?? [];
  if (zapierPath && !/^x+$/i.test(zapierCode)) return [webhook(zapierPath.length, zapierCode)];

  const from = CAPABILITY_HOST.test(host) ? 0 : path.search(CAPABILITY_PATH);
  if (from < 0) return [];
  return allMatches(SEGMENT, path)
    .filter(
      ({ 0: segment, index }) =>
        index > from && (/[-_]/.test(segment) ? looksRandom(segment) : looksLikeRealToken(segment)),
    )
    .map(({ 0: segment, index }) => webhook(index, segment));
}
