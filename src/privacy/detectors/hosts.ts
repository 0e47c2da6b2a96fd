import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { allMatches, matchAt, textBefore } from '../scanning.js';
import { placeDetector } from './places.js';

const PRIVATE_ZONE = 'internal|intranet|intra|corp|lan|local|localdomain|home|private|svc|ad';
export const DOMAIN_KEYWORDS = [
  ...PRIVATE_ZONE.split('|').flatMap((zone) => (zone.length > 2 ? `.${zone}` : `.${zone}.`)),
  ...['.int.', '.inner.', '.office.', '.ts.net', '.openai.azure.com', '.rds.', 'intranet.', 'internal.'],
];

const PUBLIC_END = '(?:com|net|org|io|co|ai|dev|cloud|tech|edu|gov|cn|jp|kr|de|nl|fr|uk|ru|br|in|au|ca|eu|us|ch|se)';
const ENDS_IN_PRIVATE_ZONE = /\.(?:internal|intranet|intra|corp|lan|local|localdomain|home|home\.arpa|private|svc)$/i;
/** A company's own zone under its public domain, and the names that clouds give to one customer's machines. */
const PRIVATE_SUBDOMAIN = new RegExp(
  `(?:(?:^|[.-])(?:internal|intranet)|\\.(?:intra|corp|lan|int|inner|ad|office|private))\\.(?:[\\w-]+\\.)+${PUBLIC_END}$|\\.(?:ts\\.net|openai\\.azure\\.com|rds\\.(?:amazonaws|aliyuncs)\\.com)$`,
  'i',
);
/** The same on every machine, or made up for an example. */
const COMMON_DOMAIN =
  /(?:^|\.)(?:(?:docker|containers|lima|orb|minikube|google|rancher-desktop)\.internal|example(?:\.[a-z]{2,3}){1,2}|(?:your|my)[\w-]*\.\w+(?:\.azure\.com)?|localhost\.localdomain)$|^(?:kubernetes\.default\.|svc\.cluster\.|cluster\.local$|example\.|(?:ec2|compute)\.internal$)/i;
const CODE_OR_FILE =
  /^(?:this|self|com|org|net|io|java|javax|jdk|sun|kotlinx?|android|scala|chrome|browser|process|window|env|rc)\.|\.(?:config|env|settings|storage|options|prototype)\.|^(?:docker-compose|dockerfile|makefile)\./i;
const NETWORK_WORD =
  /(?:\/\/|@|(?:host(?:name)?|server|proxy|resolve|lookup|connect\w*|reach|dial tcp|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONN\w+|ping|ssh|curl|telnet|nc|dig|domain|endpoint|address|url|registry|Darwin|Linux| -h)(?: to| for| is)?|连接到?|访问|主机|服务器|地址|域名|ホスト|서버|호스트)["'`\s:：=(]{0,5}$/i;
/** Where a skill comes from is part of its identity, and a private registry has private sources. */
const SOURCE_FIELD = /\bsource"?: ?["']?https:\/\/$/;

const NAME_BEFORE = /[A-Za-z\d][\w.-]{0,120}$/;
const NAME_AFTER = /[\w-]*(?:\.[A-Za-z\d][\w-]*){0,8}/y;

/** Finds names in zones that only resolve inside a company or a home. */
export function findPrivateDomains(text: string, hits: readonly KeywordHit[]): Match[] {
  const matches: Match[] = [];
  let readTo = 0;
  for (const { index } of hits) {
    if (index < readTo) continue;
    const start = index - (NAME_BEFORE.exec(textBefore(text, index, 121))?.[0].length ?? 0);
    const end = index + (matchAt(NAME_AFTER, text, index)?.[0].length ?? 0);
    readTo = end;
    if (isPrivateDomain(text.slice(start, end), textBefore(text, start, 32), text.slice(end, end + 8)))
      matches.push({ kind: 'host', start, end });
  }
  return matches;
}

function isPrivateDomain(name: string, before: string, after: string): boolean {
  if (name.length > 253 || name.startsWith('.') || COMMON_DOMAIN.test(name) || SOURCE_FIELD.test(before)) return false;
  if (PRIVATE_SUBDOMAIN.test(name)) return !CODE_OR_FILE.test(name);
  if (!ENDS_IN_PRIVATE_ZONE.test(name) || isCommonName(name.slice(0, name.lastIndexOf('.')))) return false;
  if (/(?:\/\/|@)$/.test(before)) return true;
  // Members in code and the names of files end in the same words.
  if (CODE_OR_FILE.test(name) || /(?:[./\\]|\)\.)$/.test(before) || /^(?:\(| ?=)/.test(after)) return false;
  if (NETWORK_WORD.test(before) || /^:\d{2,5}\b(?!:\d)/.test(after)) return true;
  if (/\.(?:home|private|svc)$|[a-z][A-Z].*\.[a-z]+\.|_/.test(name)) return false;
  return /\.(?:corp|lan|intra|intranet|localdomain|arpa)$|[\d-]|\..*\./i.test(name);
}

const COMMON_NAME =
  /^(?:(?:my|your|the|some|remote|local|example|test|dev|new)?[-_]?(?:host(?:name)?|server|machine|computer|box|laptop|desktop|pc|vm|domain|app|site|service|container|sandbox|workspace|db|name)|mac(?:book)?(?:[- ]?(?:pro|air|mini))?|imac|ubuntu(?:-latest|-\d\d.\d\d)?|debian|fedora|arch(?:linux)?|alpine|kali|linux|wsl|raspberrypi|docker(?:-desktop)?|penguin|runner\w*|runsc|fv-az[\d-]+|codespaces-\w+|buildkitsandbox|[a-f\d]{12}|[\d.]+|x+|foo|example|latest|next|main|master|beta|canary|true|false|null|none|string|undefined)$/i;

/** Whether the name is one that systems come with or that examples use. */
function isCommonName(name: string): boolean {
  return COMMON_NAME.test(name);
}

const NAME = '(?<value>[A-Za-z][A-Za-z\\d-]{1,62}(?:\\.[A-Za-z\\d-]{1,62}){0,5})';
/** With no dot, a name needs a digit or a hyphen to differ from the next word of a sentence. */
const MARKED_NAME = '(?<value>[A-Za-z]{1,30}[\\d-][A-Za-z\\d-]{0,40})(?![\\w-]|\\.\\w)';

const isOwnName = (name: string): boolean => !isCommonName(name.replace(/\.local$/, '')) && !COMMON_DOMAIN.test(name);

/** Finds the name of a machine in the environment, an error, the output of `uname -a` or the system log. */
export const MACHINE_NAMES = placeDetector(
  'host',
  [
    ['hostname=,computername=,userdomain=', `[A-Z]+=${NAME}`],
    ['hostname', `hostname["']?(?:: ?| )["']?${MARKED_NAME}`, 'i'],
    ['resolve host,connect to host,enotfound,eai_again', `(?:[a-z ]{7,10} host:?|E[A-Z_]+) ${MARKED_NAME}`],
    ['linux ,darwin ', `(?:Linux|Darwin) ${NAME}(?= \\d+\\.\\d+\\.\\d+[^\\s"]{0,60} (?:#|Darwin))`],
    // The names that macOS and Windows make up, of which the first holds the owner's name
    [
      '-macbook,-imac,-mac-,-mbp',
      `(?=-(?:MacBook|iMac|Mac-(?:mini|Studio|Pro)|MBP)(?:-(?:Pro|Air|\\d{1,2})){0,2}(?![\\w-]))(?<=(?<![\\w/-])(?<value>[A-Za-z][A-Za-z\\d]{1,30}(?:s|de)))`,
    ],
    [
      'desktop-,laptop-',
      '(?<![\\w-])(?<value>(?:DESKTOP|LAPTOP)-(?=[A-Z]{0,7}\\d)(?=\\d{0,7}[A-Z])[A-Z\\d]{7,8})(?![\\w-])',
    ],
    [' sshd[, systemd[, kernel:, sudo:, cron[', `(?<=\\d:\\d\\d:\\d\\d ${NAME})`],
    [']: ', `(?<=[A-Z][a-z]{2} [ \\d]\\d \\d\\d:\\d\\d:\\d\\d (?![A-Z]+ )${NAME} [\\w./-]{1,40}\\[\\d{1,7})`],
  ],
  isOwnName,
);

const AFTER_AT_SIGN = placeDetector(
  'host',
  [
    [
      '@',
      `(?<=[\\w>])[@㉿]${NAME}(?=: ?[~/][^\\s"]{0,200} ?[$#%](?![\\w{(])|:~(?![\\w/])|:[\\w.-]{0,40}[$#] | [^\\s"]{1,80} ?[%$❯](?= |$|\\n|")| [^\\]\\n"]{1,80}\\][$#%]| ~(?![\\w.])| (?:MINGW|MSYS|UCRT)|\\)-\\[|[$#] )`,
    ],
    ['@', `(?<=\\b(?:ssh|scp|sftp|rsync|mosh) [^\\n"|;]{0,80}[\\w>])@${MARKED_NAME}`],
  ],
  isOwnName,
);
/** Decoding leaves one backslash of the two, and may read the next as an escape. */
const WINDOWS_SHARE = /(?<=^|[ "'`(=])\\([A-Za-z]{2,30}[\d-][A-Za-z\d-]{1,40})(?=[\\\n\r\t\f][\w$])/g;

/** The prompt of bash on macOS: `machine:folder user$`. */
const BASH_PROMPT = /(?<=^|[\n"])([A-Za-z][A-Za-z\d-]{2,40}):[\w~.-]{1,40} [a-z][\w.-]{1,31}\$ /g;

/** Finds the name of a machine in a shell prompt, a remote login or the path of a Windows share. */
export function findPromptHosts(text: string): Match[] {
  const signs = allMatches(/[@㉿](?=[A-Za-z])/g, text).map(({ index }) => ({ keyword: '@', index }));
  const shares = text.includes('\\') ? allMatches(WINDOWS_SHARE, text) : [];
  const prompts = text.includes('$ ') ? allMatches(BASH_PROMPT, text) : [];
  return AFTER_AT_SIGN.find(text, signs).concat(
    [...shares, ...prompts].flatMap(({ 0: found, 1: name = '', index }) => {
      const start = index + found.indexOf(name);
      return isOwnName(name) ? { kind: 'host', start, end: start + name.length } : [];
    }),
  );
}
