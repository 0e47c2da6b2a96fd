import type { Match } from '../leak.js';
import { couldBePassword } from '../passwords.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';
import { isPersonalName, isPlaceholderName } from '../user-names.js';

const LOCAL_CHARACTER = /[\w.+%\u00c0-\u024f\u0370-\u052f-]/;
/** Chinese, Japanese and Korean have no spaces, so a name ends where a word that leads up to an address does. */
const CJK_LOCAL_PART =
  /(?:(?![到给給是为為至系繫箱件址人用和或发發送请請问問找在从由按的])[\u30a1-\u30fc\u3400-\u9fff\uac00-\ud7af]){1,6}$/;
const LONGEST_LOCAL_PART = 128;
const DOMAIN = /(?:[A-Za-z\d][A-Za-z\d-]{0,62}\.){1,8}([A-Za-z]{2,24})(?![A-Za-z\d(_])/y;
const INTERNATIONAL_DOMAIN =
  /(?:[\w\u00c0-\u052f\u3400-\u9fff\uac00-\ud7af-]{1,20}\.){1,3}(?:(?:com|net|org|cn|jp|kr|de|ru)(?![A-Za-z\d])|中[国國]|公司|网络|香港|台[湾灣]|日本|한국|рф)/y;
const SPELLED_OUT = /[\w.+-]{1,64} ?[[(]at[\])] ?[\w-]{1,63}(?:(?: ?[[(]dot[\])] ?|\.)[a-z]{2,24}){1,3}/gi;
const GENERIC_TOP_LEVEL =
  /^(?:com|org|net|edu|gov|mil|int|info|biz|name|pro|dev|app|xyz|top|vip|site|online|tech|cloud|email|mail|live|work|club|shop|store|studio|design|agency|digital|systems|solutions|software|company|group|team|world|space|link|page|blog|art|asia|fun|icu|ltd|inc|llc|one|wang|xin|ninja|social|network|media|consulting|health|finance|capital|ventures|law|school|academy|tools|engineering|technology|services|partners|global|center|community|foundation|university|local|internal|corp|lan)$/i;
/** Two letters are a country, unless they are more often a file's extension or part of a version. */
const NOT_A_COUNTRY = /^(?:md|js|ts|py|rb|rs|sh|go|cs|gz|xz|db|rc|so|mm|ps|kt|ex|el|hs|tf)$/i;
const IMPERSONAL_DOMAIN =
  /(?:^|\.)(?:example(?:\.[a-z]{2,3}){1,2}|noreply\.[a-z.]+|(?:your|my)-?(?:company|domain|org|site)\.\w+|domain\.com|x{3,}\.\w+|openssh\.com|libssh\.org)$|^v?\d+\.\d+/i;
const IMPERSONAL_MAILBOX = /^(?:no-?reply|do-?not-?reply|git|hg|root|ubuntu|ec2-user)$|[+-]noreply$|^noreply[+-]/i;

const HOST =
  '(?!(?:latest|next|main|master|beta|canary|workspace|file|link|npm|patch|portal)\\b|v?\\d+(?:\\.|\\s))[A-Za-z\\d][\\w.-]{0,63}';
const AFTER_PROMPT_NAME = new RegExp(
  [
    `${HOST}(?:: ?[~/]|:[\\w.-]{0,40}[$#] | [^\\s"]{1,80} ?[%$❯](?= |$|\\n|"|[^ -~])| [^\\]\\n"]{1,80}\\][$#%]| ~| (?:MINGW|MSYS|UCRT|CLANG)| [A-Z]:\\\\|[$#] )`,
    '\\d{1,3}(?:\\.\\d{1,3}){3}\\b',
  ].join('|'),
  'y',
);
/** Most at signs in a report are followed by one. */
const PACKAGE_VERSION = /\d+\.\d+\.\d+[\s"]/y;
const REMOTE_LOGIN = /\b(?:ssh|scp|sftp|mosh)(?: -\w(?: [\w~./-]+)?){0,4} $/;
const GO_CONNECTION = /[\w.-]:([!#-&(-9;-~]{4,64})$/;
/** Prompts with no at sign: Kali's, and that of bash on macOS. */
const OTHER_PROMPTS = /\(([\w.-]{1,32})㉿|(?<=(?:^|[\n"])[A-Za-z][\w-]{2,40}:[\w~.-]{1,40} )([a-z][\w.-]{1,31})\$ /dg;

/** Finds what stands around an at sign: e-mail addresses, and user names in shell prompts and remote logins. */
export function findAddresses(text: string): Match[] {
  const matches = allMatches(/@/g, text).flatMap(({ index }) => matchAround(text, index) ?? []);
  for (const { 0: address, index } of /[[(]at[\])]/i.test(text) ? allMatches(SPELLED_OUT, text) : []) {
    if (!/example/i.test(address)) matches.push({ kind: 'email', start: index, end: index + address.length });
  }
  if (!text.includes('$ ') && !text.includes('㉿')) return matches;
  for (const { indices } of text.matchAll(OTHER_PROMPTS)) {
    const [start, end] = indices?.[1] ?? indices?.[2] ?? [0, 0];
    if (isPersonalName(text.slice(start, end))) matches.push({ kind: 'user-name', start, end });
  }
  return matches;
}

function matchAround(text: string, at: number): Match | undefined {
  if (text.startsWith('tcp(', at + 1)) {
    const password = GO_CONNECTION.exec(textBefore(text, at, 66))?.[1] ?? '';
    return couldBePassword(password) ? { kind: 'password', start: at - password.length, end: at } : undefined;
  }
  if (matchAt(PACKAGE_VERSION, text, at + 1)) return undefined;
  const start = localPartStart(text, at);
  if (start === at) return undefined;
  const name = text.slice(start, at);
  const before = textBefore(text, start, 80);
  const userName = isPersonalName(name) ? { kind: 'user-name', start, end: at } : undefined;

  // What precedes the host of a URL is a login, which the URL detector judges.
  if (/:\/\/[^\s/"<>]*$/.test(before) && !/[?,，]/.test(before.slice(before.lastIndexOf('://')))) {
    return /(?:ssh|sftp):\/\/$/.test(before) ? userName : undefined;
  }
  if (REMOTE_LOGIN.test(before)) return userName;

  const domain = domainAt(text, at + 1);
  if (domain) {
    const isImpersonal = IMPERSONAL_DOMAIN.test(domain) || IMPERSONAL_MAILBOX.test(name) || isPlaceholderName(name);
    return isImpersonal ? undefined : { kind: 'email', start, end: at + 1 + domain.length };
  }
  const isPrompt = !/[/@]$/.test(before) && matchAt(AFTER_PROMPT_NAME, text, at + 1);
  return isPrompt ? userName : undefined;
}

function domainAt(text: string, start: number): string | undefined {
  const [domain, topLevel = ''] = matchAt(DOMAIN, text, start) ?? matchAt(INTERNATIONAL_DOMAIN, text, start) ?? [];
  if (!topLevel) return domain;
  return (topLevel.length === 2 ? !NOT_A_COUNTRY.test(topLevel) : GENERIC_TOP_LEVEL.test(topLevel))
    ? domain
    : undefined;
}

function localPartStart(text: string, at: number): number {
  let start = at;
  while (start > at - LONGEST_LOCAL_PART && LOCAL_CHARACTER.test(text[start - 1] ?? '')) start--;
  // Digits or a dot may follow a name in Chinese; a word in Latin letters is the whole name.
  const name = /^(?:\d{0,4}$|[._])/.test(text.slice(start, at)) && CJK_LOCAL_PART.exec(textBefore(text, start, 6));
  if (name && domainAt(text, at + 1)) return start - name[0].length;
  while (start < at && /[._+%-]/.test(text[start] ?? '')) start++;
  return start;
}
